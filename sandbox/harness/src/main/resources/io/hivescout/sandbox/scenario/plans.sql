-- Plan shapes: joins, conditional branches, unions and several targets.
set mapreduce.input.fileinputformat.split.maxsize=150000;
set tez.grouping.min-size=100000;
set hive.exec.reducers.bytes.per.reducer=200000;

-- scenario shuffle-join: smoke
set hive.auto.convert.join=false;
select a.id, b.k from src.logs a join src.twin b on a.id = b.id where a.g = ${g};

-- scenario shuffle-join-of-three
set hive.auto.convert.join=false;
select a.id from src.logs a join src.twin b on a.id = b.id
  left join src.tiny c on a.id = c.id where a.g = ${g};

-- scenario self-join
set hive.auto.convert.join=false;
select a.id from src.logs a join src.logs b on a.id = b.id where a.g = ${g} and b.k > ${k};

-- scenario map-join
select f.id, d.label from src.logs f join src.dim d on f.k = d.k where f.g = ${g};

-- scenario map-join-then-group
select d.region, count(*) from src.logs f join src.dim d on f.k = d.k
  where f.g <> ${g} group by d.region;

-- scenario conditional-map-join: mr
set hive.auto.convert.join.noconditionaltask=false;
set hive.mapjoin.smalltable.filesize=50000;
select f.id, d.label from src.logs f join src.dim d on f.k = d.k where f.g = ${g};

-- scenario conditional-join-too-large: mr
set hive.auto.convert.join.noconditionaltask=false;
set hive.mapjoin.smalltable.filesize=1000;
select a.id, b.k from src.logs a join src.twin b on a.id = b.id where a.g = ${g};

-- scenario conditional-join-of-a-subquery: mr
select f.id, t.n from src.logs f
  join (select k, count(*) n from src.twin group by k) t on f.k = t.k where f.g = ${g};

-- scenario skew-join-without-skew: mr
set hive.auto.convert.join=false;
set hive.optimize.skewjoin=true;
select a.id, b.k from src.logs a join src.twin b on a.id = b.id where a.g = ${g};

-- scenario skew-join-with-skew: mr
set hive.auto.convert.join=false;
set hive.optimize.skewjoin=true;
set hive.skewjoin.key=20;
set hive.skewjoin.mapjoin.map.tasks=4;
select f.id, d.label from src.logs f join src.dim d on f.k = d.k
  where f.k < 4 and f.g <> ${g};

-- scenario bucket-map-join
set hive.optimize.bucketmapjoin=true;
set hive.ignore.mapjoin.hint=false;
set hive.cbo.enable=false;
set hive.convert.join.bucket.mapjoin.tez=true;
select /*+ mapjoin(b) */ a.id, b.k from src.bucketed a join src.bucketed_twin b on a.id = b.id
  where a.k > ${k};

-- scenario sort-merge-join
set hive.auto.convert.sortmerge.join=true;
set hive.optimize.bucketmapjoin=true;
set hive.optimize.bucketmapjoin.sortedmerge=true;
set hive.auto.convert.join.noconditionaltask.size=1;
select a.id, b.k from src.bucketed a join src.bucketed_twin b on a.id = b.id
  where a.k > ${k};

-- scenario sorted-group-by: mr
set hive.map.groupby.sorted=true;
set hive.fetch.task.conversion=none;
select id, count(*) from src.bucketed where g = ${g} group by id;

-- scenario semi-join
set hive.auto.convert.join=false;
select id from src.logs where id in (select id from src.twin where g = ${g});

-- scenario union-of-scans
select k, count(*) from (select k from src.logs where g = ${g}
  union all select k from src.daily where dt = ${day}) u group by k;

-- scenario union-of-groups
select k, count(*) from src.logs where g <> ${g} group by k
  union all select g, count(*) from src.daily group by g;

-- scenario union-distinct
select id from src.logs where g = ${g} union select id from src.twin;

-- scenario multi-insert
create table by_k (k int, n bigint);
create table picked (${columns});
from src.logs
  insert overwrite table by_k select k, count(*) group by k
  insert overwrite table picked select id, k, g, s where g = ${g};

-- scenario multi-insert-of-two-groups
create table by_k (k int, n bigint);
create table by_id (id int, s string);
from src.logs
  insert overwrite table by_k select k, count(*) where g = ${g} group by k
  insert overwrite table by_id select id, max(s) group by id;

-- scenario create-table-as-select
create table target as select k, count(*) n from src.logs where g <> ${g} group by k;

-- scenario materialised-cte
set hive.optimize.cte.materialize.threshold=1;
set hive.auto.convert.join=false;
with totals as (select k, count(*) n from src.logs where g <> ${g} group by k)
  select a.k, b.n from totals a join totals b on a.k = b.k + 1;

-- scenario join-to-its-own-groups: tez
set hive.auto.convert.join=false;
set mapreduce.job.reduces=3;
select count(*) from src.logs a
  join (select k, max(id) top from src.logs where g <> ${g} group by k) b on a.k = b.k
  where a.id < b.top;
