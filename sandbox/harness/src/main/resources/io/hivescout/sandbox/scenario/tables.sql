-- The tables that scenarios read. Each is built when first needed, after those it names.
-- `write <path> <size>[..<size>] [block <size>]` puts seeded text files in the table's folder.

-- table src.logs
create table src.logs (${columns});
write part-{1..6} 30k..90k;

-- table src.tiny
create table src.tiny (${columns});
write part-1 2k..4k;

-- table src.crumbs
create table src.crumbs (${columns});
write part-{1..40} 1k..9k;

-- table src.large
create table src.large (${columns});
write part-1 600k..800k;

-- table src.uneven
create table src.uneven (${columns});
write large-{1..2} 200k..300k;
write small-{1..5} 1k..20k;

-- table src.blocks
create table src.blocks (${columns});
write narrow-{1..2} 100k..150k block 32k;
write wide 250k..350k block 256k;

-- table src.slop
create table src.slop (${columns});
write inside-{1..2} 101k..109k block 64k;
write outside-{1..2} 111k..119k block 64k;

-- table src.littered
create table src.littered (${columns});
write part-{1..3} 30k..70k;
write empty-{1..3} 0;
write _hidden 100k..150k;
write .hidden 50k..80k;

-- table src.nothing
create table src.nothing (${columns});

-- table src.hollow
create table src.hollow (${columns});
write empty-{1..4} 0;

-- table src.nested
create table src.nested (${columns});
write batch-{1..3}/part-{1..2} 20k..60k;

-- table src.gzipped
create table src.gzipped (${columns});
write part-{1..4}.gz 100k..200k;

-- table src.bzipped
create table src.bzipped (${columns});
write part-{1..2}.bz2 150k..250k;

-- table src.codecs
create table src.codecs (${columns});
write plain-{1..2} 80k..140k;
write part-{1..2}.gz 20k..160k;
write part-{1..2}.deflate 20k..160k;

-- table src.headed
create table src.headed (${columns}) tblproperties ('skip.header.line.count'='1');
write part-{1..3} 90k..160k;

-- table src.footed
create table src.footed (${columns}) tblproperties ('skip.footer.line.count'='1');
write part-{1..3} 90k..160k;

-- table src.daily
create table src.daily (${columns}) partitioned by (dt int);
alter table src.daily add partition (dt=1) partition (dt=2) partition (dt=3) partition (dt=4);
write dt={1..4}/part-{1..3} 20k..60k;

-- table src.gappy
create table src.gappy (${columns}) partitioned by (dt int);
alter table src.gappy add partition (dt=1) partition (dt=2) partition (dt=3) partition (dt=4);
write dt={1..2}/part-{1..2} 30k..70k;
write dt=3/empty 0;

-- table src.two_formats
create table src.two_formats (${columns}) partitioned by (dt int);
alter table src.two_formats add partition (dt=1) partition (dt=2);
write dt={1..2}/part-{1..2} 20k..60k;
alter table src.two_formats set fileformat sequencefile;
insert into src.two_formats partition (dt=3) select * from src.logs where g < 2;

-- table src.by_lines
create table src.by_lines (${columns}) stored as
  inputformat 'org.apache.hadoop.mapred.lib.NLineInputFormat'
  outputformat 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat';
write part-{1..2} 40k..80k;

-- table src.dim
create table src.dim as select k, k % 10 as region, max(s) as label from src.logs group by k;

-- table src.twin
set mapreduce.job.reduces=3;
create table src.twin as select * from src.logs where g < 4 distribute by id;

-- table src.known_logs
create table src.known_logs (${columns});
write part-{1..6} 30k..90k;
analyze table src.known_logs compute statistics;
analyze table src.known_logs compute statistics for columns;

-- table src.known_dim
create table src.known_dim as
  select k, k % 10 as region, max(s) as label from src.known_logs group by k;
analyze table src.known_dim compute statistics for columns;

-- table src.known_daily
create table src.known_daily (${columns}) partitioned by (dt int);
alter table src.known_daily add partition (dt=1) partition (dt=2) partition (dt=3);
write dt={1..3}/part-{1..3} 30k..60k;
analyze table src.known_daily partition (dt) compute statistics;
analyze table src.known_daily partition (dt) compute statistics for columns;

-- table src.striped
-- ORC looks at a stripe's size only every few thousand rows.
create table src.striped (${columns}) stored as orc
  tblproperties ('orc.stripe.size'='16384', 'orc.compress.size'='4096');
set mapreduce.job.reduces=2;
insert into src.striped
  select id + copy, k, g, substr(s, copy * 6, 6) from src.large
  lateral view explode(array(1, 2, 3, 4)) copies as copy distribute by k sort by g;

-- table src.orc_crumbs
create table src.orc_crumbs (${columns}) stored as orc;
set mapreduce.job.reduces=7;
insert into src.orc_crumbs select * from src.logs distribute by k;

-- table src.orc_daily
create table src.orc_daily (${columns}) partitioned by (dt int) stored as orc;
set mapreduce.job.reduces=2;
insert into src.orc_daily partition (dt) select * from src.daily distribute by k;

-- table src.in_parquet
create table src.in_parquet (${columns}) stored as parquet;
set mapreduce.job.reduces=2;
insert into src.in_parquet select * from src.logs distribute by k;

-- table src.in_sequence
create table src.in_sequence (${columns}) stored as sequencefile;
set mapreduce.job.reduces=2;
insert into src.in_sequence select * from src.logs distribute by k;

-- table src.in_avro
create table src.in_avro (${columns}) stored as avro;
set mapreduce.job.reduces=2;
insert into src.in_avro select * from src.logs distribute by k;

-- table src.in_rcfile
create table src.in_rcfile (${columns}) stored as rcfile;
set mapreduce.job.reduces=2;
insert into src.in_rcfile select * from src.logs distribute by k;

-- table src.handled
-- This handler can read but not write, so it takes over a table that is already filled.
create table src.handled stored as sequencefile as select * from src.logs;
alter table src.handled
  set tblproperties ('storage_handler'='org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler');

-- table src.bucketed
create table src.bucketed (${columns}) clustered by (id) sorted by (id) into 4 buckets;
insert overwrite table src.bucketed select * from src.logs;

-- table src.bucketed_twin
create table src.bucketed_twin (${columns}) clustered by (id) sorted by (id) into 4 buckets;
insert overwrite table src.bucketed_twin select * from src.logs where g < 2;

-- table src.acid_deltas
create table src.acid_deltas (${columns}) clustered by (k) into 2 buckets stored as orc
  tblproperties ('transactional'='true');
insert into src.acid_deltas select * from src.logs where g < 2;
insert into src.acid_deltas select * from src.logs where g >= 2;
delete from src.acid_deltas where k < 10;

-- table src.acid_rewritten
-- The overwrite leaves the first two deltas on disk, where nothing reads them.
create table src.acid_rewritten (${columns}) stored as orc tblproperties ('transactional'='true');
insert into src.acid_rewritten select * from src.logs where g = 0;
insert into src.acid_rewritten select * from src.logs where g = 1;
insert overwrite table src.acid_rewritten select * from src.logs;
insert into src.acid_rewritten select * from src.tiny;

-- table src.insert_only
create table src.insert_only (${columns})
  tblproperties ('transactional'='true', 'transactional_properties'='insert_only');
insert into src.insert_only select * from src.logs where g = 0;
insert overwrite table src.insert_only select * from src.logs;
insert into src.insert_only select * from src.tiny;
