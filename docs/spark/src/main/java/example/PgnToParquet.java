package example;

import dev.rookery.notation.pgn.GameFilter;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.spark.api.java.JavaNewHadoopRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;

/** Checks and selects the games of PGN files, and writes a table of games and a table of errors. */
public final class PgnToParquet {
  private PgnToParquet() {}

  public static void main(String[] args) {
    if (args.length < 2) {
      System.err.println(
          "usage: PgnToParquet INPUT OUTPUT [CONDITION...], such as 'WhiteElo>=2400'");
      System.exit(2);
    }
    try (SparkSession spark = SparkSession.builder().appName("PGN to Parquet").getOrCreate()) {
      run(spark, args[0], args[1], List.of(args).subList(2, args.length));
    }
  }

  static void run(SparkSession spark, String input, String output, List<String> conditions) {
    conditions.forEach(GameFilter::tag); // A malformed condition fails here, and not in every task.
    Dataset<Row> rows =
        spark.createDataFrame(read(spark, input, new ArrayList<>(conditions)), SplitReader.SCHEMA);
    rows.persist(StorageLevel.DISK_ONLY()); // Both tables come from one pass over the input.
    rows.where("kind IS NULL")
        .select("file", "offset", "tags", "moves", "plies", "result", "warnings")
        .write()
        .parquet(output + "/games");
    rows.where("kind IS NOT NULL")
        .select("file", "offset", "line", "column", "kind", "found", "message")
        .write()
        .parquet(output + "/errors");
    rows.unpersist();
  }

  /** Only text and numbers travel to the tasks. Each task makes its own rules and filters. */
  private static JavaRDD<Row> read(SparkSession spark, String input, List<String> conditions) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    Configuration hadoop = new Configuration(context.hadoopConfiguration());
    hadoop.set("textinputformat.record.delimiter", SplitText.DELIMITER);
    hadoop.set("io.compression.codecs", ZstdCodec.class.getName());
    var records =
        (JavaNewHadoopRDD<LongWritable, Text>)
            context.newAPIHadoopFile(
                input, PgnInputFormat.class, LongWritable.class, Text.class, hadoop);
    return records.mapPartitionsWithInputSplit(
        (split, itsRecords) ->
            SplitReader.rows(
                ((FileSplit) split).getPath().toString(), new SplitText(itsRecords), conditions),
        false);
  }
}
