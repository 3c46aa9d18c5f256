-- Transactional tables, whose valid files are fewer than their listing.
set mapreduce.input.fileinputformat.split.maxsize=100000;
set tez.grouping.min-size=20000;
set hive.exec.reducers.bytes.per.reducer=100000;

-- scenario acid-read-deltas: transactional
select k, count(*) from src.acid_deltas where g <> ${g} group by k;

-- scenario acid-read-skips-obsolete-deltas: transactional since-3.1.3
select k, count(*) from src.acid_rewritten where g <> ${g} group by k;

-- scenario acid-read-insert-only: transactional since-3.1.3
select max(s) from src.insert_only where g = ${g};

-- scenario acid-insert: transactional
set hive.merge.mapredfiles=true;
set hive.merge.tezfiles=true;
create table target (${columns}) clustered by (k) into 2 buckets stored as orc
  tblproperties ('transactional'='true');
insert into target select * from src.logs where g = ${g};

-- scenario acid-insert-from-orc: transactional
create table target (${columns}) clustered by (k) into 2 buckets stored as orc
  tblproperties ('transactional'='true');
insert into target select * from src.orc_crumbs where g = ${g};

-- scenario acid-update: transactional
create table target (${columns}) clustered by (k) into 2 buckets stored as orc
  tblproperties ('transactional'='true');
insert into target select * from src.logs;
update target set s = 'x' where g = ${g};
