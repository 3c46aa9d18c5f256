-- Mappers when each file format cuts its own splits.
set hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat;
-- Hadoop's local runner asks for one split whatever mapreduce.job.maps says, so only a small block
-- size cuts a local file. A cached file system would keep its old one.
set fs.file.impl.disable.cache=true;
set fs.local.block.size=65536;

-- scenario splits-default-goal: mr
set fs.local.block.size=33554432;
select max(s) from src.large where g = ${g};

-- scenario splits-goal-size: mr
set fs.local.block.size=33554432;
set mapreduce.job.maps=9;
select max(s) from src.uneven where g = ${g};

-- scenario splits-minimum-size: mr
set mapreduce.input.fileinputformat.split.minsize=150000;
select max(s) from src.large where g = ${g};

-- scenario splits-old-keys: mr
set mapred.map.tasks=20;
set mapred.min.split.size=90000;
select max(s) from src.uneven where g = ${g};

-- scenario splits-block-size: mr
select max(s) from src.blocks where g = ${g};

-- scenario splits-slop: mr
set mapreduce.input.fileinputformat.split.minsize=102400;
select max(s) from src.slop where g = ${g};

-- scenario splits-many-directories: mr
select max(s) from src.daily where g = ${g};

-- scenario splits-directory-groups: mr
set mapreduce.job.maps=9;
select max(s) from src.two_formats where g = ${g};

-- scenario splits-empty-and-hidden-files: mr
select max(s) from src.littered where g = ${g};

-- scenario splits-empty-partitions: mr
select max(s) from src.gappy where g = ${g};

-- scenario splits-empty-table: mr
select k, count(*) from src.nothing where g <> ${g} group by k;

-- scenario splits-mixed-codecs: mr
select max(s) from src.codecs where g = ${g};

-- scenario splits-bzip2: mr
select max(s) from src.bzipped where g = ${g};

-- scenario splits-header-lines: mr
select max(s) from src.headed where g = ${g};

-- scenario splits-footer-lines: mr
select max(s) from src.footed where g = ${g};

-- scenario splits-parquet: mr
select max(s) from src.in_parquet where g = ${g};

-- scenario splits-sequence: mr
select max(s) from src.in_sequence where g = ${g};

-- scenario splits-avro: mr
select max(s) from src.in_avro where g = ${g};

-- scenario splits-orc-bi: mr
set hive.exec.orc.split.strategy=BI;
set mapreduce.input.fileinputformat.split.maxsize=50000;
select max(s) from src.striped where g = ${g};

-- scenario splits-orc-etl: mr smoke
set hive.exec.orc.split.strategy=ETL;
set mapreduce.input.fileinputformat.split.maxsize=70000;
select max(s) from src.striped where length(s) > ${g};

-- scenario splits-orc-etl-skips-stripes: mr
set hive.exec.orc.split.strategy=ETL;
set hive.optimize.index.filter=true;
set mapreduce.input.fileinputformat.split.maxsize=30000;
select max(s) from src.striped where g = ${g};

-- scenario splits-orc-hybrid-large-files: mr
set mapreduce.input.fileinputformat.split.maxsize=70000;
select max(s) from src.striped where length(s) > ${g};

-- scenario splits-orc-hybrid-small-files: mr
select max(s) from src.orc_crumbs where g = ${g};

-- scenario splits-orc-hybrid-partitions: mr
select max(s) from src.orc_daily where g = ${g};

-- scenario splits-bucketized: mr
set hive.input.format=org.apache.hadoop.hive.ql.io.BucketizedHiveInputFormat;
select max(s) from src.uneven where g = ${g};

-- scenario splits-foreign-format: unmodelled
set mapreduce.input.lineinputformat.linespermap=500;
select max(s) from src.by_lines where g = ${g};
