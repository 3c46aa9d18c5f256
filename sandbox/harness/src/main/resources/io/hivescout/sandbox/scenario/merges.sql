-- Merges, and the files that a statement leaves.
set mapreduce.input.fileinputformat.split.maxsize=80000;
set tez.grouping.min-size=60000;
set hive.exec.reducers.bytes.per.reducer=100000;
set hive.merge.tezfiles=true;
set hive.merge.smallfiles.avgsize=40000;
set hive.merge.size.per.task=100000;
set hive.exec.dynamic.partition.mode=nonstrict;
-- Releases differ in their keys for sorting dynamic partitions, and SET rejects an unknown one.
set hive.conf.validation=false;

-- scenario merge-small-files: smoke
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-into-several-files
set hive.merge.smallfiles.avgsize=200000;
create table target (${columns});
insert overwrite table target select * from src.large where g <> ${g};

-- scenario merge-files-large-enough
set hive.merge.smallfiles.avgsize=5000;
create table target (${columns});
insert overwrite table target select * from src.logs where g <> ${g};

-- scenario merge-one-writer
create table target (${columns});
insert overwrite table target select * from src.tiny where g = ${g};

-- scenario merge-switched-off
set hive.merge.mapfiles=false;
set hive.merge.tezfiles=false;
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-other-engines-flag: tez
set hive.merge.tezfiles=false;
set hive.merge.mapredfiles=true;
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-after-reducers-off: mr
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g} distribute by k;

-- scenario merge-after-reducers
set hive.merge.mapredfiles=true;
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g} distribute by k;

-- scenario merge-without-column-statistics
set hive.stats.column.autogather=false;
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-analysed-source
create table target (${columns});
insert overwrite table target select * from src.known_logs where g = ${g};

-- scenario merge-static-partition
create table target (id int, k int, s string) partitioned by (g int);
insert overwrite table target partition (g=1) select id, k, s from src.logs where g = ${g};

-- scenario merge-sorted-dynamic-partitions
set hive.merge.mapredfiles=true;
set hive.optimize.sort.dynamic.partition=true;
set hive.optimize.sort.dynamic.partition.threshold=1;
create table target (id int, k int, s string) partitioned by (g int);
insert overwrite table target partition (g)
  select id, k, s, g from src.logs where k >= ${k};

-- scenario merge-dynamic-partitions
set hive.optimize.sort.dynamic.partition.threshold=-1;
set hive.merge.mapredfiles=true;
create table target (id int, k int, s string) partitioned by (g int);
insert overwrite table target partition (g)
  select id, k, s, g from src.logs where k >= ${k};

-- scenario merge-dynamic-partitions-off
set hive.optimize.sort.dynamic.partition.threshold=-1;
set hive.merge.mapfiles=false;
set hive.merge.tezfiles=false;
create table target (id int, k int, s string) partitioned by (g int);
insert overwrite table target partition (g)
  select id, k, s, g from src.logs where k >= ${k};

-- scenario merge-some-partitions
set hive.optimize.sort.dynamic.partition.threshold=-1;
set hive.merge.mapredfiles=true;
set hive.merge.smallfiles.avgsize=15000;
create table target (id int, k int, s string) partitioned by (g int);
insert overwrite table target partition (g)
  select id, k, s, if(k < 90, 0, 1) from src.logs where g <> ${g};

-- scenario merge-list-buckets
set hive.merge.mapredfiles=true;
set mapreduce.input.fileinputformat.input.dir.recursive=true;
create table target (${columns}) partitioned by (dt int)
  skewed by (g) on (0, 1) stored as directories stored as rcfile;
insert overwrite table target partition (dt=1) select * from src.logs where k >= ${k};

-- scenario merge-orc-stripes
set hive.merge.mapredfiles=true;
create table target (${columns}) stored as orc;
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-orc-rewritten
set hive.merge.mapredfiles=true;
set hive.merge.orcfile.stripe.level=false;
create table target (${columns}) stored as orc;
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-rcfile-blocks
set hive.merge.mapredfiles=true;
create table target (${columns}) stored as rcfile;
insert overwrite table target select * from src.logs where g = ${g};

-- scenario merge-parquet-ctas: not-2.3.10
set hive.merge.mapredfiles=true;
create table target stored as parquet as select * from src.logs where g = ${g};

-- scenario merge-union
create table target (${columns});
insert overwrite table target select * from (select * from src.logs where g = ${g}
  union all select * from src.crumbs where g = ${g}) u;

-- scenario merge-bucketed-target
set hive.merge.mapredfiles=true;
create table target (${columns}) clustered by (k) into 3 buckets;
insert overwrite table target select * from src.logs where g = ${g};
