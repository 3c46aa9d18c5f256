-- Reducers: fixed by the plan, forced by the session, or sized by the input.
set mapreduce.input.fileinputformat.split.maxsize=150000;
set tez.grouping.min-size=100000;
set hive.exec.reducers.bytes.per.reducer=100000;

-- scenario reducers-by-size: smoke
select k, count(*) from src.logs where g <> ${g} group by k;

-- scenario reducers-by-statistics
set hive.exec.reducers.bytes.per.reducer=120000;
select id, max(s) from src.known_logs where g <> ${g} group by id;

-- scenario reducers-capped
set hive.exec.reducers.bytes.per.reducer=1000;
set hive.exec.reducers.max=5;
select k, count(*) from src.logs where g <> ${g} group by k;

-- scenario reducers-forced
set mapreduce.job.reduces=7;
set hive.exec.reducers.max=3;
select k, count(*) from src.logs where g <> ${g} group by k;

-- scenario reducers-old-key
set mapred.reduce.tasks=3;
select k, count(*) from src.logs where g <> ${g} group by k;

-- scenario reducers-compressed-input
select k, count(*) from src.gzipped where g <> ${g} group by k;

-- scenario reducers-pruned-partitions
set hive.exec.reducers.bytes.per.reducer=30000;
select k, count(*) from src.daily where dt = ${day} group by k;

-- scenario reducers-order-by
set mapreduce.job.reduces=4;
select id from src.logs where g = ${g} order by id;

-- scenario reducers-global-aggregate
set mapreduce.job.reduces=4;
select sum(k) from src.logs where g = ${g};

-- scenario reducers-count-distinct
select count(distinct id) from src.logs where g <> ${g};

-- scenario reducers-cartesian-product
set hive.auto.convert.join=false;
set hive.strict.checks.cartesian.product=false;
select a.id, b.k from src.tiny a cross join src.dim b where a.g = ${g};

-- scenario reducers-limit
create table target (${columns});
insert overwrite table target select * from src.logs where g = ${g} limit 10;

-- scenario reducers-distribute-by
select id, k from src.logs where g = ${g} distribute by k sort by id;

-- scenario reducers-window
select id, rank() over (partition by k order by id) from src.logs where g = ${g};

-- scenario reducers-buckets
create table target (${columns}) clustered by (id) into 5 buckets;
insert overwrite table target select * from src.logs where g <> ${g};

-- scenario reducers-buckets-above-cap: not-3.1.3
set hive.exec.reducers.max=4;
create table target (${columns}) clustered by (id) into 6 buckets;
insert overwrite table target select * from src.logs where g <> ${g};

-- scenario reducers-power-of-two: mr
set hive.exec.infer.bucket.sort=true;
set hive.exec.infer.bucket.sort.num.buckets.power.two=true;
set hive.stats.column.autogather=false;
set hive.exec.reducers.bytes.per.reducer=65000;
create table target (k int, n bigint) partitioned by (dt int);
insert overwrite table target partition (dt=1)
  select k, count(*) from src.logs where g <> ${g} group by k;

-- scenario reducers-auto-parallelism: tez
set hive.tez.auto.reducer.parallelism=true;
set hive.exec.reducers.bytes.per.reducer=50000;
select id, max(s) from src.known_logs where g <> ${g} group by id;

-- scenario reducers-auto-parallelism-shrinks: tez
set hive.tez.auto.reducer.parallelism=true;
set hive.exec.reducers.bytes.per.reducer=50000;
select id, max(s) from src.known_logs where hash(s) % 50 <> ${g} and s like 'a%' group by id;

-- scenario reducers-auto-parallelism-raises: tez
set hive.tez.auto.reducer.parallelism=true;
set hive.exec.reducers.bytes.per.reducer=10000000;
select k, count(*) from src.logs where g <> ${g} group by k;
