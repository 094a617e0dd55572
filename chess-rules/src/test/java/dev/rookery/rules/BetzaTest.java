package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;
import static dev.rookery.rules.MovePattern.leap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Board;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BetzaTest {
  @ParameterizedTest
  @CsvSource({
    "NB,BN",
    "WW,R",
    "RB,Q",
    "FW,K",
    "NRB,QN",
    "NNR,NNR",
    "cpRmR,mRcpR",
    "gRgB,gQ",
    "mcN,N",
    "RW,R",
    "W3,R3",
    "K2,Q2",
    "N3,NN",
    "NN2,N2",
    "R9,R",
    "fbW,vW",
    "lrW,sW",
    "sfW,sfW",
    "flfrF,fF",
    "fffsN,fhN",
    "ffbsN,ffbsN",
    "nN N,",
    "fK,fK",
    "flF flW,",
    "' D ',D",
    "C2,CC",
    "cfFmfW,fmWfcF"
  })
  void writesOneFormOfEachPattern(String text, String canonical) {
    if (canonical == null) {
      assertThrows(BetzaException.class, () -> Betza.parse(text));
    } else {
      assertEquals(canonical, Betza.parse(text).toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "fsW,C4 E4 D5",
    "rW,E4",
    "blF,C3",
    "ffbsN,B3 F3 C6 E6",
    "lhN,C2 B3 B5 C6",
    "bbN,C2 E2",
    "vC,C1 E1 C7 E7",
    "H,D1 A4 G4 D7",
    "frG,G7",
    "bZ2,"
  })
  void directionsAreSeenByTheOwner(String text, String squares) {
    if (squares == null) {
      assertThrows(BetzaException.class, () -> Betza.parse(text));
    } else {
      assertEquals(
          Arrays.stream(squares.split(" ")).map(Square::valueOf).toList(),
          List.copyOf(Betza.parse(text).moves(Board.empty(), D4, WHITE)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'',1,found nothing",
    "Bm,3,found nothing",
    "BfX,3,found 'X'",
    "B♞,2,U+265E",
    "2R,1,found '2'",
    "BxN,2,found 'x'",
    "fN,1,a direction of N",
    "lF,1,a direction of F",
    "ffW,2,repeated",
    "fsQ,2,only the directions f and b",
    "NNN,3,ambiguous",
    "RR,2,doubled",
    "KK,2,doubled",
    "sK,1,only the directions f and b",
    "R0,2,one digit",
    "R12,2,one digit",
    "nR,1,lame",
    "nC,1,lame",
    "nNN,1,lame",
    "pN,1,hopper",
    "mgW,2,hopper",
    "pR3,1,hopper",
    "pDD,1,hopper",
    "pgR,2,only one of"
  })
  void refusesWithTheColumn(String text, int column, String cause) {
    var error = assertThrows(BetzaException.class, () -> Betza.parse(text));
    assertEquals(column, error.column());
    assertTrue(error.getMessage().contains(cause), error.getMessage());
  }

  @Test
  void refusesVeryLongText() {
    assertEquals(Betza.parse("K"), Betza.parse("WF".repeat(500)));
    assertEquals(
        1001, assertThrows(BetzaException.class, () -> Betza.parse("WF".repeat(501))).column());
  }

  @Property
  void whatIsWrittenReadsBack(@ForAll MovePattern pattern) {
    Optional<String> text = Betza.format(pattern);
    Statistics.label("has Betza")
        .collect(text.isPresent())
        .coverage(coverage -> coverage.check(true).percentage(share -> share > 40));
    text.ifPresent(betza -> assertEquals(pattern, Betza.parse(betza)));
  }

  @Test
  void whatBetzaCannotSayIsSpelledOut() {
    assertEquals(Optional.empty(), Betza.format(leap(1, 4)));
    assertEquals(
        "[move ride (1, 2) x1 from rank 2]",
        leap(1, 2).toward(Direction.of(1, 2)).moveOnly().fromRank(2).toString());
    assertEquals(
        "[capture lame_leap (1, 2) x1]",
        MovePattern.lameLeap(1, 2).toward(Direction.of(1, 2)).captureOnly().toString());
  }

  @Test
  void theCatalogueKnowsPiecesByAnySpelling() {
    assertEquals(Optional.of(Catalog.XIANGQI_HORSE), Catalog.named("Xiangqi-Horse"));
    assertEquals(Optional.empty(), Catalog.named("jabberwock"));
    assertTrue(Set.copyOf(Catalog.all().values()).size() >= 20);
  }
}
