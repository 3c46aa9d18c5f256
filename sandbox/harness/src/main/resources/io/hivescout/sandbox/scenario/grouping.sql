-- Tez's mappers: raw splits, then groups.
set tez.grouping.min-size=20000;
set tez.grouping.max-size=1000000;

-- scenario group-default-sizes: tez
set tez.grouping.max-size=1073741824;
set tez.grouping.min-size=52428800;
select max(s) from src.logs where g = ${g};

-- scenario group-by-slots: tez smoke
set tez.grouping.min-size=1000;
select max(s) from src.crumbs where g = ${g};

-- scenario group-more-waves: tez
set tez.grouping.min-size=1000;
set tez.grouping.split-waves=3.5;
select max(s) from src.crumbs where g = ${g};

-- scenario group-minimum-size: tez
set tez.grouping.min-size=150000;
select max(s) from src.daily where g = ${g};

-- scenario group-maximum-size: tez
set tez.grouping.min-size=1000;
set tez.grouping.max-size=15000;
select max(s) from src.crumbs where g = ${g};

-- scenario group-split-count: tez
set tez.grouping.split-count=3;
select max(s) from src.crumbs where g = ${g};

-- scenario group-one-large-file: tez
select max(s) from src.large where g = ${g};

-- scenario group-uneven-files: tez
select max(s) from src.uneven where g = ${g};

-- scenario group-minimum-split: tez
set mapreduce.input.fileinputformat.split.minsize=250000;
select max(s) from src.large where g = ${g};

-- scenario group-pruned-partitions: tez
select max(s) from src.daily where dt = ${day};

-- scenario group-two-formats: tez
select max(s) from src.two_formats where g = ${g};

-- scenario group-empty-and-hidden-files: tez
select max(s) from src.littered where g = ${g};

-- scenario group-only-empty-files: tez
select k, count(*) from src.hollow where g <> ${g} group by k;

-- scenario group-empty-table: tez
select k, count(*) from src.nothing where g <> ${g} group by k;

-- scenario group-empty-partitions: tez
select max(s) from src.gappy where g = ${g};

-- scenario group-subdirectories: tez
select max(s) from src.nested where g = ${g};

-- scenario group-gzip: tez
select max(s) from src.gzipped where g = ${g};

-- scenario group-mixed-codecs: tez
select max(s) from src.codecs where g = ${g};

-- scenario group-header-lines: tez
select max(s) from src.headed where g = ${g};

-- scenario group-parquet: tez
select max(s) from src.in_parquet where g = ${g};

-- scenario group-avro: tez
select max(s) from src.in_avro where g = ${g};

-- scenario group-orc-bi: tez
set hive.exec.orc.split.strategy=BI;
select max(s) from src.orc_crumbs where g = ${g};

-- scenario group-orc-etl: tez smoke
set hive.exec.orc.split.strategy=ETL;
set mapreduce.input.fileinputformat.split.maxsize=50000;
select max(s) from src.striped where length(s) > ${g};

-- scenario group-orc-projected-size: tez
set hive.exec.orc.split.strategy=ETL;
set mapreduce.input.fileinputformat.split.maxsize=30000;
set tez.grouping.min-size=1000;
set tez.grouping.max-size=60000;
select sum(k + ${k}) from src.striped;

-- scenario group-orc-hybrid-partitions: tez
select max(s) from src.orc_daily where g = ${g};

-- scenario group-partitions-pruned-at-run-time: tez
select count(*) from src.daily f join src.dim d on f.dt = d.k
  where d.region = ${day} and d.label > 'a';

-- scenario group-metadata-only: tez
set hive.optimize.metadataonly=true;
select distinct dt from src.gappy;
