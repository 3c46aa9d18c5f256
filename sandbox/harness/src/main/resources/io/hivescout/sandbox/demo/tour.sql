-- The table clicks is 24 small gzip files. With combining off, MapReduce starts a mapper for each.
-- Tez groups them all the same.
set hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat;
select region, count(*) from clicks group by region;

-- The table orders is 2.4 MB of text. Sizes are scaled down so that it behaves like gigabytes:
-- mappers follow the split size, and reducers the bytes per reducer.
set hive.input.format=org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
set mapreduce.input.fileinputformat.split.maxsize=500000;
set tez.grouping.min-size=300000;
set hive.exec.reducers.bytes.per.reducer=700000;
select customer, count(*) from orders group by customer;

-- ORDER BY sends every row to one reducer, whatever the settings say.
select id, customer from orders order by id;

-- For an insert, Scout also forecasts how many files are left behind.
set hive.exec.dynamic.partition.mode=nonstrict;
set hive.stats.column.autogather=false;
set hive.merge.mapfiles=false;
create table by_region (id int, note string) partitioned by (region int);
insert overwrite table by_region partition (region) select id, note, region from orders;

-- When the files that a job leaves are small, Hive runs one more to merge them.
set hive.merge.mapfiles=true;
set hive.merge.tezfiles=true;
create table order_notes as select id, note from orders;
