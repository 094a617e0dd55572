package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PgnCommandTest {
  private static final String GOOD =
      "[White \"É\u009b\"]\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 1-0\n\n";
  private static final String BAD = "[White \"B\"]\n1. e5 *\n\n";

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void listsBadGamesThenASummary() {
    assertEquals(
        new Run(
            1,
            "standard input: game 2, line 5, column 4: 'e5': illegal move: the pawn on e2 cannot move to e5\n3 games: 2 good, 1 bad\n",
            "chess: standard input: game 3, line 7, column 6: the game has no result marker, and may be cut short; taking *\n"),
        Run.withInput(GOOD + BAD + "1. d4", "pgn", "-"));
    Run.withInput(GOOD, "pgn", "-").assertAnswers("1 game: 1 good, 0 bad");
  }

  @Test
  void describesEachGameInJson() {
    String out = Run.withInput(GOOD + BAD, "pgn", "-", "--json", "--value", "P=2").out();
    List<JsonObject> games = out.lines().map(Run::parse).toList();
    assertEquals(
        Run.parse(
            "{file:'standard input',game:1,tags:{White:'É\u009b'},plies:6,result:'1-0',check:true,lost:{white:2,black:2},"
                + "fen:'rnb1kbnr/ppp1pppp/8/4q3/8/2N5/PPPP1PPP/R1BQKBNR w KQkq - 2 4'}"),
        games.get(0));
    assertEquals(
        Run.parse(
            "{line:5,column:4,found:e5,message:'illegal move: the pawn on e2 cannot move to e5'}"),
        games.get(1).get("error"));
    assertEquals(2, games.size());
    assertFalse(out.contains("\u009b"));
  }

  @Test
  void takesLimitsAndRefusesBadOptions() {
    Run.of("pgn", "-", "--min-plies", "many").assertRefuses("a number of plies");
    assertTrue(
        Run.withInput(GOOD, "pgn", "-", "--limit", "game-bytes=9")
            .out()
            .contains("over the limit of 9 bytes"));
    Run.of("pgn", "-", "--limit", "moves=1").assertRefuses("no limit called 'moves'");
    Run.withInput("BZh91AY", "pgn", "-").assertRefuses("damaged or cannot be unpacked");
    Run.of("pgn", "-", "--write", "-", "--strip", "moves").assertRefuses("--strip takes");
    Run.of("pgn", "-", "--write", "clean.pgn.GZ").assertRefuses("does not compress");
    Run.of("pgn", "-", "--value", "a=1").assertRefuses("'a'");
    Run.of("pgn", "-", "--json", "--write", "-").assertRefuses("both need standard output");
    Run.withInput("\u0089PNG\r\n\u001a\n\0\0\0", "pgn", "-").assertRefuses("binary data");
  }

  @Test
  void eachSideLosesItsOwnPieces() {
    assertEquals(
        Run.parse("{white:0,black:1}"),
        Run.withInput("e4 d5 exd5 *", "pgn", "-", "--json").json().get("lost"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsPermissions() throws IOException {
    Path target = Path.of(file("clean.pgn", "old"));
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(target, permissions);
    Run.withInput("e4! {best} *", "pgn", "-", "--write", target.toString());
    assertEquals(permissions, Files.getPosixFilePermissions(target));
    assertTrue(Files.readString(target).endsWith("1. e4 $1 {best} *\n\n"));
  }

  @Test
  void writesTheGoodGames() throws IOException {
    String target = file("clean.pgn", "old");
    assertEquals(1, Run.of("pgn", file("in.pgn", GOOD + BAD + GOOD), "--write", target).status());
    Run.of("pgn", target).assertAnswers("2 games: 2 good, 0 bad");
    assertEquals(
        new Run(0, Files.readString(Path.of(target)), "chess: 2 games: 2 good, 0 bad\n"),
        Run.of("pgn", target, "--write", "-"));
  }

  @Test
  void neverDamagesAFile() throws IOException {
    String input = file("in.pgn", GOOD + BAD);
    String target = file("clean.pgn", "old");
    Run.of("pgn", input, "--write", folder.resolve("./in.pgn").toString())
        .assertRefuses("also being read");
    Run.of("pgn", file("good.pgn", GOOD), "missing.pgn", "--write", target)
        .assertRefuses("cannot read missing.pgn");
    Run.of("pgn", input, "--write", folder.resolve("no/such").toString())
        .assertRefuses("cannot write");
    assertEquals(
        List.of(GOOD + BAD, "old"),
        List.of(Files.readString(Path.of(input)), Files.readString(Path.of(target))));
    assertEquals(Set.of("in.pgn", "good.pgn", "clean.pgn"), Set.of(folder.toFile().list()));
  }

  @Test
  void anEmptyInputDoesNotEmptyTheTarget() throws IOException {
    String target = file("clean.pgn", "old");
    assertTrue(
        Run.withInput("", "pgn", "-", "--write", target).err().contains("was left as it is"));
    assertEquals("old", Files.readString(Path.of(target)));
  }

  @Test
  void decodesSalvagesAndStrips() {
    Run run =
        Run.withInput(
            "[White \"Таль\"] e4! {x} e5 Ke3 *".getBytes(Charset.forName("KOI8-R")),
            "pgn",
            "-",
            "--encoding",
            "koi8-r",
            "--salvage",
            "--strip",
            "comments,NAGs",
            "--write",
            "/dev/stdout");
    assertTrue(run.out().contains("Таль") && run.out().endsWith("\n1. e4 e5 *\n\n"), run.out());
    assertTrue(run.err().contains("dropped the rest of the game"), run.err());
  }

  @Test
  void aGameIsDescribedAlikeWhetherOrNotItIsAlsoWritten() {
    String games = GOOD + BAD + "e4 -- d4 (c4) *";
    assertEquals(
        Run.withInput(games, "pgn", "-", "--json"),
        Run.withInput(
            games, "pgn", "-", "--json", "--write", folder.resolve("clean.pgn").toString()));
    Run.of("pgn", "-", "--strip", "nags").assertRefuses("--strip needs --write");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsWrittenThroughAndAnEmptyResultReplacesNothing() throws IOException {
    Path target = Path.of(file("clean.pgn", "old"));
    Path link = Files.createSymbolicLink(folder.resolve("link.pgn"), target);
    Run.withInput("e4 *", "pgn", "-", "--write", link.toString());
    assertTrue(Files.isSymbolicLink(link) && Files.readString(target).endsWith("1. e4 *\n\n"));
    Run.withInput("", "pgn", "-", "--write", folder.resolve("new.pgn").toString());
    assertEquals("", Files.readString(folder.resolve("new.pgn")));
  }

  @Test
  void aSelectionNarrowsEveryOutputAndKeepsTheNumbers() throws IOException {
    String games = file("games.pgn", GOOD + BAD + "1. d4 *\n\n" + GOOD);
    assertEquals(
        "4 games: 3 good, 1 bad, 2 selected",
        Iterables.getLast(Run.of("pgn", games, "--player", "é").out().lines().toList()));
    assertEquals(
        List.of(1, 2, 3, 2),
        Run.of("pgn", games, games, "--unique", "--json")
            .out()
            .lines()
            .map(line -> Run.parse(line).get("game").getAsInt())
            .toList());
    String written = Run.of("pgn", games, "--max-plies", "1", "--write", "-").out();
    assertEquals(
        List.of("1. d4 *"), written.lines().filter(line -> line.startsWith("1.")).toList());
    Run.of("pgn", games, "--tag", "Elo>1").assertRefuses("such as ECO=C01");
    Run.of("pgn", games, "--material", "KR").assertRefuses("such as KRvKQ");
    Run.of("pgn", games, "--position", "e4").assertRefuses("a FEN such as");
    Run.of("pgn", games, "--min-plies", "-1").assertRefuses("such as 40");
  }

  @Test
  void everyOutputIsGuardedAlike() throws IOException {
    String book = file("b.bin", "precious");
    Run atomic = Run.withInput("[Variant \"Atomic\"] 1. e4 *", "pgn", "-", "--book", book);
    assertTrue(atomic.err().contains("b.bin was left as it is"), atomic.err());
    Path fresh = folder.resolve("x");
    Run.withInput(GOOD, "pgn", "-", "--write", fresh.toString(), "--book", folder + "/./x")
        .assertRefuses("different files");
    assertFalse(Files.exists(fresh));
    Run.withInput(
            GOOD,
            "pgn",
            "-",
            "--variants",
            file("v.ini", "[a:chess]"),
            "--write",
            folder + "/v.ini")
        .assertRefuses("also being read");
    assertEquals("precious", Files.readString(Path.of(book)));
  }
}
