-- Mappers under CombineHiveInputFormat, MapReduce's default.
set mapreduce.input.fileinputformat.split.maxsize=100000;

-- scenario combine-default-size: mr
set mapreduce.input.fileinputformat.split.maxsize=256000000;
select max(s) from src.logs where g = ${g};

-- scenario combine-small-files: mr smoke
set mapreduce.input.fileinputformat.split.maxsize=40000;
select max(s) from src.crumbs where g = ${g};

-- scenario combine-one-large-file: mr
select max(s) from src.large where g = ${g};

-- scenario combine-uneven-files: mr
select max(s) from src.uneven where g = ${g};

-- scenario combine-overshoots-blocks: mr
set mapreduce.input.fileinputformat.split.maxsize=150000;
select max(s) from src.large where g = ${g};

-- scenario combine-block-sizes: mr
set mapreduce.input.fileinputformat.split.maxsize=70000;
select max(s) from src.blocks where g = ${g};

-- scenario combine-old-key: mr
set mapred.max.split.size=55000;
select max(s) from src.logs where g = ${g};

-- scenario combine-node-minimum: mr
set mapreduce.input.fileinputformat.split.minsize.per.node=80000;
set mapreduce.input.fileinputformat.split.minsize.per.rack=80000;
select max(s) from src.crumbs where g = ${g};

-- scenario combine-rack-minimum: mr
set mapreduce.input.fileinputformat.split.minsize.per.node=60000;
set mapreduce.input.fileinputformat.split.minsize.per.rack=90000;
select max(s) from src.uneven where g = ${g};

-- scenario combine-across-partitions: mr
select max(s) from src.daily where g = ${g};

-- scenario combine-pruned-partitions: mr
set mapreduce.input.fileinputformat.split.maxsize=45000;
select max(s) from src.daily where dt = ${day};

-- scenario combine-within-partitions: mr
set hive.mapper.cannot.span.multiple.partitions=true;
set mapreduce.input.fileinputformat.split.maxsize=300000;
select max(s) from src.daily where g = ${g};

-- scenario combine-pool-per-format: mr
set mapreduce.input.fileinputformat.split.maxsize=1000000;
select max(s) from src.two_formats where g = ${g};

-- scenario combine-empty-and-hidden-files: mr
set mapreduce.input.fileinputformat.split.maxsize=50000;
set hive.exec.reducers.bytes.per.reducer=80000;
select k, count(*) from src.littered where g <> ${g} group by k;

-- scenario combine-empty-partitions: mr
set mapreduce.input.fileinputformat.split.maxsize=60000;
select max(s) from src.gappy where g = ${g};

-- scenario combine-empty-table: mr
select k, count(*) from src.nothing where g <> ${g} group by k;

-- scenario combine-only-empty-files: mr
select k, count(*) from src.hollow where g <> ${g} group by k;

-- scenario combine-no-partition-left: mr
select k, count(*) from src.daily where dt = 10 + ${day} group by k;

-- scenario combine-subdirectories: mr
set mapreduce.input.fileinputformat.input.dir.recursive=true;
select max(s) from src.nested where g = ${g};

-- scenario combine-gzip: mr
set mapreduce.input.fileinputformat.split.maxsize=40000;
select max(s) from src.gzipped where g = ${g};

-- scenario combine-bzip2: mr
set mapreduce.input.fileinputformat.split.maxsize=50000;
select max(s) from src.bzipped where g = ${g};

-- scenario combine-mixed-codecs: mr
set mapreduce.input.fileinputformat.split.maxsize=60000;
select max(s) from src.codecs where g = ${g};

-- scenario combine-header-lines: mr
set mapreduce.input.fileinputformat.split.maxsize=60000;
select max(s) from src.headed where g = ${g};

-- scenario combine-orc: mr
select max(s) from src.striped where g = ${g};

-- scenario combine-parquet: mr
set mapreduce.input.fileinputformat.split.maxsize=60000;
select max(s) from src.in_parquet where g = ${g};

-- scenario combine-sequence: mr
select max(s) from src.in_sequence where g = ${g};

-- scenario combine-avro: mr
set mapreduce.input.fileinputformat.split.maxsize=70000;
select max(s) from src.in_avro where g = ${g};

-- scenario combine-rcfile: mr
set mapreduce.input.fileinputformat.split.maxsize=70000;
select max(s) from src.in_rcfile where g = ${g};

-- scenario sample-percent: mr
set mapreduce.input.fileinputformat.split.maxsize=50000;
set hive.exec.reducers.bytes.per.reducer=60000;
select k, count(*) from src.large tablesample (30 percent) group by k;

-- scenario sample-bytes: mr
set mapreduce.input.fileinputformat.split.maxsize=50000;
set hive.exec.reducers.bytes.per.reducer=60000;
select k, count(*) from src.large tablesample (200K) group by k;

-- scenario sample-rows: mr
set hive.exec.reducers.bytes.per.reducer=60000;
select k, count(*) from src.logs tablesample (10 rows) group by k;

-- scenario sample-bucket
set mapreduce.input.fileinputformat.split.maxsize=40000;
select max(s) from src.bucketed tablesample (bucket 1 out of 2 on id);

-- scenario storage-handler: unmodelled
select max(s) from src.handled where g = ${g};
