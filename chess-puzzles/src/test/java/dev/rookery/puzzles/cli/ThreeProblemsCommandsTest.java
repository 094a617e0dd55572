package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreeProblemsCommandsTest {
  /** What the message says for each cause that the vectors name. */
  private static final Map<String, String> CAUSES =
      Map.ofEntries(
          Map.entry("unknown piece", "one of P N B R Q K"),
          Map.entry("two kings", "2 kings"),
          Map.entry("more than 16 pieces", "at most 16 pieces"),
          Map.entry("pieces of both sides", "one side only"),
          Map.entry("same square", "same square"),
          Map.entry("not a square", "a square from a1 to h8"),
          Map.entry("too few rows", "found 7 rows"),
          Map.entry("too many rows", "found 9 rows"),
          Map.entry("short row", "found 7 squares"),
          Map.entry("unknown character", "found '?'"),
          Map.entry("no white rook", "no white rook"),
          Map.entry("more than one white rook", "more than one white rook"),
          Map.entry("no board", "no board"));

  @TestFactory
  Stream<DynamicTest> captured() throws IOException {
    return Run.vectors("captured.jsonl").map(vector -> argumentTest("captured", vector));
  }

  @TestFactory
  Stream<DynamicTest> check() throws IOException {
    return Run.vectors("check.jsonl").map(vector -> argumentTest("check", vector));
  }

  @TestFactory
  Stream<DynamicTest> rookCaptures() throws IOException {
    return Run.vectors("boards.jsonl")
        .map(
            vector ->
                dynamicTest(
                    vector.get("note").getAsString(),
                    () -> {
                      String text = vector.get("text").getAsString();
                      assertMatches(vector, Run.withInput(text, "rook-captures", "-"));
                      if (vector.has("placement")) {
                        assertEquals(
                            vector.get("placement"),
                            Run.withInput(text, "rook-captures", "-", "--json")
                                .json()
                                .get("placement"));
                      }
                    }));
  }

  private static DynamicTest argumentTest(String command, JsonObject vector) {
    String[] args =
        Stream.concat(
                Stream.of(command),
                vector.getAsJsonArray("args").asList().stream().map(JsonElement::getAsString))
            .toArray(String[]::new);
    return dynamicTest(vector.get("note").getAsString(), () -> assertMatches(vector, Run.of(args)));
  }

  private static void assertMatches(JsonObject vector, Run run) {
    if (vector.has("expect")) {
      run.assertAnswers(vector.get("expect").getAsString());
    } else if (vector.get("error").getAsString().equals("missing square")) {
      run.assertRefuses(vector.getAsJsonArray("args").size() == 1 ? "QUEEN" : "found nothing");
    } else {
      run.assertRefuses(CAUSES.get(vector.get("error").getAsString()));
    }
    if (vector.has("line")) {
      run.assertRefuses("line " + vector.get("line") + ", column ");
    }
  }

  @Test
  void answersInJson() {
    assertEquals(
        Run.parse("{value:10,checkmate:false,missing:[P,Q]}"),
        Run.of("captured", "PPPPPPPNNBBRRK", "--json").json());
    assertEquals(
        Run.parse("{value:null,checkmate:true,missing:[K]}"),
        Run.of("captured", "PPPPPPPPNNBBRRQ", "--json").json());
    assertEquals(
        Run.parse("{check:true,line:[f6,e6,d6]}"), Run.of("check", "d6", "f6", "--json").json());
    assertEquals(
        Run.parse("{check:true,line:[d6,e6,f6]}"),
        Run.of("check", "Q=d6", "K=f6", "--json").json());
    assertEquals(Run.parse("{check:false,line:[]}"), Run.of("check", "d6", "f7", "--json").json());
    assertEquals(
        Run.parse("{count:1,squares:[a8],placement:'p7/8/8/8/8/8/8/R7'}"),
        Run.withInput("p7/8/8/8/8/8/8/R7", "rook-captures", "-", "--json").json());
  }

  @Test
  void explains() {
    Run.of("captured", "PPPPPPNNBBRRQ", "--explain")
        .assertAnswers(
            "Missing:\n  pawn   2 x 1 = 2\n  king   1 x 0 = 0\nThe king is gone, so points no longer count.\nCheckmate");
    assertTrue(
        Run.of("check", "d6", "f7", "--explain")
            .out()
            .contains("shares no rank, file or diagonal"));
    String demo = Run.of("demo").out();
    for (String part :
        List.of(
            "1. Captured material: ",
            "\n2. Rook captures: ",
            "\n3. Check detection: ",
            "\n26\n",
            "5  p [p][.] R [.][p] B  .",
            "take on b5, f5, d6.\n3\n",
            "[K][.][.][.][q]",
            "\ntrue\n")) {
      assertTrue(demo.contains(part), part + " in " + demo);
    }
  }

  @Test
  void refusesALabelThatNamesAnotherPiece() {
    Run.of("check", "K=d6", "R=h6")
        .assertRefuses(
            "the queen's square: line 1, column 1: expected the queen's square, found 'R=h6'");
  }

  @Test
  void takesArgumentsAsPeopleTypeThem() {
    Run.of("check", "K=D6, Q=H6").assertAnswers("true");
    Run.of("captured", "bp", "bp", "bk").assertAnswers("37");
    Run.of("captured", "bp", "wk").assertRefuses("one side only");
    assertTrue(Run.of("check", "D6", "H6", "--svg", "-").out().matches("(?s)<svg .*</svg>\n"));
  }

  @Test
  void rookCapturesTakesAFenAsItsArgument() {
    Run.of("rook-captures", "8/3p4/3R3p/8/8/3p4/8/8").assertAnswers("3");
    Run.of("rook-captures", "4k3/3p4/3R4/8/8/8/8/4K3 b - - 0 1").assertAnswers("1");
    Run.of("rook-captures", "8/3p4/3R3p/8/8").assertRefuses("ranks");
  }

  @Test
  void explainsAnAnswerOfNothing() {
    Run.of("captured", "PPPPPPPPNNBBRRQK", "--explain").assertAnswers("Nothing is missing.\n0");
    assertTrue(
        Run.of("rook-captures", "8/8/8/8/8/8/8/R7", "--explain")
            .out()
            .endsWith("can take no pawn.\n0\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rook-captures", "show"})
  void aPictureTakesThePlaceOfTheAnswerOnlyForAHyphen(String command) {
    String picture = Run.of(command, "8/8/8/8/8/8/8/R7", "--svg", "-").out();
    assertTrue(picture.matches("(?s)<svg .*</svg>\n"), picture);
    assertEquals(
        picture + Run.of(command, "8/8/8/8/8/8/8/R7").out(),
        Run.of(command, "8/8/8/8/8/8/8/R7", "--svg", "/dev/stdout").out());
  }

  @Test
  void aListOfListsMayBeTheArgumentOrSitInsideAString() {
    List<String> rows =
        List.of(
            "........",
            "...p....",
            "...R...p",
            "........",
            "........",
            "...p....",
            "........",
            "........");
    String json = new Gson().toJson(Lists.transform(rows, row -> row.split("")));
    Run.of("rook-captures", json).assertAnswers("3");
    Run.of("rook-captures", new Gson().toJson(json)).assertAnswers("3");
    Run.withInput(new Gson().toJson(Map.of("board", json)), "rook-captures", "-")
        .assertAnswers("3");
  }
}
