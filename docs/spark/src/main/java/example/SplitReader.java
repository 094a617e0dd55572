package example;

import dev.rookery.core.Game;
import dev.rookery.notation.San;
import dev.rookery.notation.pgn.GameFilter;
import dev.rookery.notation.pgn.NotPgnException;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import scala.collection.JavaConverters;

/** Turns the text of one split into rows, with the ordinary PGN reader. */
final class SplitReader {
  static final StructType SCHEMA =
      StructType.fromDDL(
          """
          file STRING, offset BIGINT,
          tags MAP<STRING, STRING>, moves STRING, plies INT, result STRING, warnings ARRAY<STRING>,
          line BIGINT, column BIGINT, kind STRING, found STRING, message STRING
          """);

  static final PgnOptions OPTIONS =
      PgnOptions.of(Variants.knownTo(RuleSet.standard()))
          .withDetail(PgnOptions.Detail.CHECKED_MAIN_LINE);

  private SplitReader() {}

  /** Spark closes the file when the task ends. */
  static Iterator<Row> rows(String file, SplitText text, List<String> conditions) {
    try {
      PgnReader reader = PgnReader.of(text, OPTIONS);
      conditions.forEach(condition -> reader.select(GameFilter.tag(condition)));
      return reader.stream().map(entry -> row(file, text.placeOf(entry.line()), entry)).iterator();
    } catch (IOException e) {
      String kind = e instanceof NotPgnException ? "NOT_TEXT" : "BROKEN_INPUT";
      return List.of(error(file, text.placeOf(1), 1, kind, "", e.getMessage())).iterator();
    }
  }

  private static Row row(String file, SplitText.Place place, PgnEntry entry) {
    if (entry instanceof PgnEntry.Failed bad) {
      return error(file, place, bad.column(), bad.kind().name(), bad.found(), bad.message());
    }
    PgnEntry.Parsed good = (PgnEntry.Parsed) entry;
    Game game = good.game().toGame();
    return RowFactory.create(
        file,
        place.offset(),
        JavaConverters.mapAsScalaMap(good.game().tags()),
        San.formatMoves(game),
        game.plies(),
        good.game().result().toString(),
        good.typedWarnings().stream().map(warning -> warning.message()).toArray(),
        null,
        null,
        null,
        null,
        null);
  }

  private static Row error(
      String file, SplitText.Place place, long column, String kind, String found, String message) {
    return RowFactory.create(
        file,
        place.offset(),
        null,
        null,
        null,
        null,
        null,
        place.line(),
        column,
        kind,
        found,
        message);
  }
}
