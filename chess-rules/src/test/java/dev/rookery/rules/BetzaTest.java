package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;
import static dev.rookery.rules.MovePattern.leap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Joiner;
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
import org.junit.jupiter.params.provider.ValueSource;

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
    "N5,NN",
    "NN2,N2",
    "R9,R9",
    "fbW,vW",
    "lrW,sW",
    "sfW,sfW",
    "flfrF,fF",
    "fffsN,fhN",
    "ffbsN,ffbsN",
    "nN N,",
    "fK,fWfF",
    "bQ,bRbB",
    "L,C",
    "JJ,ZZ",
    "W0,R",
    "N0,NN",
    "fN,ffN",
    "lN,llN",
    "lfF,flF",
    "hlN,hlN",
    "sffN,fhsN",
    "pW0,pR",
    "pR3,pR3",
    "gNN,gNN",
    "nZ,nZ",
    "mfFcefWimfnA,fimnAfmFfceW",
    "flF flW,",
    "' D ',D",
    "C3,CC",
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
    "bZ2,B1 F1",
    "lF,C3 C5",
    "frN,F5",
    "rfN,E6",
    "lvN,C2 C6",
    "hlN,E2 B3 F5 C6",
    "hrN,C2 F3 B5 E6"
  })
  void directionsAreSeenByTheOwner(String text, String squares) {

    assertEquals(
        Arrays.stream(squares.split(" ")).map(Square::valueOf).toList(),
        List.copyOf(Betza.parse(text).moves(Board.empty(), D4, WHITE)));
  }

  @ParameterizedTest
  @CsvSource({
    "'',1,found nothing",
    "Bm,3,found nothing",
    "BfX,3,found 'X'",
    "B♞,2,U+265E",
    "2R,1,found '2'",
    "BxN,2,found 'x'",
    "sfN,1,write fsN",
    "vlN,1,write lvN",
    "hfC,1,write fhC",
    "hN,1,a direction of N",
    "sF,1,a direction of F",
    "bhK,2,as in lWlF",
    "meF,2,write ce",
    "ffW,2,repeated",
    "fsQ,2,only the directions f and b",
    "NNN,3,ambiguous",
    "RR,2,doubled",
    "KK,2,doubled",
    "sK,1,only the directions f and b",
    "R12,2,one digit",
    "nR,1,lame",
    "nH,1,lame",
    "nNN,1,lame",
    "pN,1,hopper",
    "mgW,2,hopper",
    "gR3,1,programs disagree",
    "pR1,1,hopper",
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
        "[move ride (1, 2) x1 from rank 3]",
        leap(1, 2).toward(Direction.of(1, 2)).moveOnly().fromRank(3).toString());
    assertEquals(
        "[capture lame_leap (0, 3) x1]",
        MovePattern.lameLeap(0, 3).forward().captureOnly().toString());
  }

  @Test
  void theCatalogueKnowsPiecesByAnySpelling() {
    assertEquals(Optional.of(Catalog.XIANGQI_HORSE), Catalog.named("Xiangqi-Horse"));
    assertEquals(Optional.empty(), Catalog.named("jabberwock"));
    assertTrue(Set.copyOf(Catalog.all().values()).size() >= 20);
  }

  @ParameterizedTest
  @CsvSource({
    "pR3, 8/8/8/8/8/8/p7/8, A3 A4",
    "pR3, 8/8/8/8/p7/8/8/8, ''",
    "pNN, 8/8/8/8/8/1p6/8/8, C5 D7",
    "gNN, 8/8/8/8/8/1p6/8/8, C5",
    "pDD, 8/8/8/p7/8/p7/p7/8, A5",
    "nC, 8/8/8/8/8/p7/8/8, D2",
    "nZ, 8/8/8/8/8/8/2p5/8, C4",
    "nZ, 8/8/8/8/8/8/8/1p6, C4"
  })
  void hopsAndLameLeapsDependOnTheirWay(String text, String placement, String squares) {
    assertEquals(
        squares,
        Joiner.on(' ')
            .join(
                Betza.parse(text).attacks(Fens.parse(placement).board(), Square.A1, WHITE).stream()
                    .map(Square::name)
                    .toList()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sfN", "sbZ", "vlN", "vrC", "hfN", "hbN", "bhK", "sQ"})
  void theSpellingThatAHintNamesIsAccepted(String text) {
    String message = assertThrows(BetzaException.class, () -> Betza.parse(text)).getMessage();
    assertTrue(Betza.format(Betza.parse(message.substring(message.lastIndexOf(' ')))).isPresent());
  }
}
