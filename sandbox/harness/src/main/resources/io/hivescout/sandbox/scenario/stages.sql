-- Later stages, which read data that does not exist yet.
set mapreduce.input.fileinputformat.split.maxsize=120000;
set tez.grouping.min-size=100000;
set hive.exec.reducers.bytes.per.reducer=120000;
set hive.auto.convert.join=false;

-- scenario unanalysed-group-then-order: smoke
select k, count(*) n from src.logs where g <> ${g} group by k order by n;

-- scenario unanalysed-group-twice
select substr(top, 1, 2), count(*)
  from (select id, max(s) top from src.logs where g <> ${g} group by id) t
  group by substr(top, 1, 2);

-- scenario unanalysed-join-then-group
select f.s, max(d.label) from src.logs f join src.dim d on f.k = d.k
  where f.g <> ${g} group by f.s;

-- scenario unanalysed-selective-join
select f.s, count(*) from src.logs f join src.dim d on f.k = d.k
  where d.region = ${g} group by f.s;

-- scenario unanalysed-two-joins
select a.s, b.s, d.label from src.logs a join src.logs b on a.id = b.id
  join src.dim d on a.k = d.k where a.k between ${k} and ${k} + 39;

-- scenario unanalysed-top-n
select id, s from src.logs where g <> ${g} sort by s limit 20;

-- scenario unanalysed-two-windows
select s, rank() over (partition by k order by id), rank() over (partition by g order by s)
  from src.logs where g <> ${g};

-- scenario unanalysed-skewed-group
set hive.groupby.skewindata=true;
select s, count(*) from src.daily where dt <> ${day} group by s;

-- scenario unanalysed-rollup
select k, g, count(*) n from src.daily where dt = ${day} group by k, g with rollup order by n;

-- scenario analysed-group-then-order
select k, count(*) n from src.known_logs where g <> ${g} group by k order by n;

-- scenario analysed-group-twice
select substr(top, 1, 2), count(*)
  from (select id, max(s) top from src.known_logs where g <> ${g} group by id) t
  group by substr(top, 1, 2);

-- scenario analysed-join-then-group
select f.s, max(d.label) from src.known_logs f join src.known_dim d on f.k = d.k
  where f.g <> ${g} group by f.s;

-- scenario analysed-selective-join
select f.s, count(*) from src.known_logs f join src.known_dim d on f.k = d.k
  where d.region = ${g} group by f.s;

-- scenario analysed-two-joins
select a.s, b.s, d.label from src.known_logs a join src.known_logs b on a.id = b.id
  join src.known_dim d on a.k = d.k where a.k between ${k} and ${k} + 39;

-- scenario analysed-top-n
select id, s from src.known_logs where g <> ${g} sort by s limit 20;

-- scenario analysed-two-windows
select s, rank() over (partition by k order by id), rank() over (partition by g order by s)
  from src.known_logs where g <> ${g};

-- scenario analysed-skewed-group
set hive.groupby.skewindata=true;
select s, count(*) from src.known_daily where dt <> ${day} group by s;

-- scenario analysed-rollup
select k, g, count(*) n from src.known_daily where dt = ${day} group by k, g with rollup order by n;
