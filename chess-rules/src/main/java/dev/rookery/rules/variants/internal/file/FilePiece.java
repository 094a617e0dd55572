package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import dev.rookery.core.Board;
import dev.rookery.core.Direction;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Betza;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of a variant file. Roles belong to the piece's key, so a new piece that reuses a letter
 * inherits none of the old piece's roles.
 *
 * @param terms the terms of its Betza notation, or none if it cannot move
 */
record FilePiece(Setting setting, char letter, List<String> terms, Movement movement) {
  private static final Map<String, String> PREDEFINED =
      Setting.WORDS
          .withKeyValueSeparator(':')
          .split(
              """
          pawn:fmWfcFifmnD knight:N bishop:B rook:R queen:Q fers:F alfil:A fersAlfil:FA silver:FfW
          aiwok:RNF bers:RF archbishop:BN chancellor:RN amazon:QN knibis:mNcB biskni:mBcN kniroo:mNcR
          rookni:mRcN shogiPawn:fW lance:fR shogiKnight:fN gold:WfF dragonHorse:BW clobber:cW
          breakthrough:fmWfF immobile: cannon:mRcpR soldier:fsW horse:nN elephant:nA janggiElephant:nZ
          banner:RcpRnN janggiCannon:pR wazir:W commoner:K centaur:KN
          """);

  /** Every piece key. If two pieces in a section have the same letter, the later key here wins. */
  static final ImmutableSet<String> KEYS =
      Streams.concat(
              PREDEFINED.keySet().stream(),
              IntStream.rangeClosed(1, 25).mapToObj(slot -> "customPiece" + slot),
              Stream.of("king"))
          .collect(toImmutableSet());

  private static final Pattern FORM = Pattern.compile("([A-Za-z])(?::(.*)|/[a-z])?");

  static FilePiece of(Setting setting) {
    Matcher parts = FORM.matcher(setting.value());
    String predefined = PREDEFINED.get(setting.key());
    boolean isKing = setting.key().equals("king");
    // A custom piece must give a movement, a predefined one must not, and the king may.
    if (!parts.matches() || (!isKing && (predefined == null) == (parts.group(2) == null))) {
      String form = predefined == null ? "a letter and a movement, such as a:BN" : "a letter";
      throw setting.expected(form + ", or '-'");
    }
    char letter = Ascii.toUpperCase(parts.group(1).charAt(0));
    String betza = Objects.requireNonNullElse(parts.group(2), isKing ? "K" : predefined);
    if (betza.isBlank()) {
      return new FilePiece(setting, letter, List.of(), new Immobile());
    }
    List<String> terms = setting.withLineInErrors(() -> FileBetza.terms(betza.strip()));
    Movement movement =
        switch (setting.key()) {
          case "pawn" -> MovePattern.PAWN;
          case "janggiCannon" -> new JanggiCannon(namedType(letter, setting.key()));
          default -> Betza.parse(String.join("", terms));
        };
    return new FilePiece(setting, letter, terms, movement);
  }

  /** Returns the moves that are allowed only from the double-step region, one pattern per term. */
  Stream<MovePattern> firstMoves() {
    return terms.stream()
        .filter(term -> term.contains("i"))
        .map(term -> Betza.parse(term.replace("i", "")));
  }

  Movement movementWithEnPassant() {
    return movement instanceof MovePattern pattern ? pattern.withEnPassant() : movement;
  }

  boolean hopsToEmptySquares() {
    return terms.stream()
        .anyMatch(term -> term.matches(".*[pg].*") && (term.contains("m") || !term.contains("c")));
  }

  /** Returns this piece as if it had been defined on another line. */
  FilePiece at(int line) {
    return new FilePiece(setting.at(line), letter, terms, movement);
  }

  boolean isMarkedForEnPassant() {
    return key().startsWith("customPiece") && setting.value().indexOf('e', 1) >= 0;
  }

  Stream<Direction> captures() {
    return steps(from -> movement.attacks(Board.empty(), from, WHITE));
  }

  /** Returns the steps that this piece can make onto empty squares, except first moves. */
  Stream<Direction> moves() {
    return steps(from -> movement.moves(Board.empty(), from, WHITE));
  }

  boolean canMove(Direction step) {
    return moves().anyMatch(step::equals);
  }

  boolean hasReversibleMove() {
    return moves().anyMatch(step -> canMove(step.opposite()));
  }

  /** Probes from the corners: every step fits from one of them, and none allows a first move. */
  static Stream<Direction> steps(Function<Square, SquareSet> targets) {
    return Stream.of(Square.A1, Square.H1, Square.A8, Square.H8)
        .flatMap(
            from ->
                targets.apply(from).stream()
                    .map(to -> Direction.of(to.file() - from.file(), to.rank() - from.rank())));
  }

  String key() {
    return setting.key();
  }

  /** Uses the standard pawn or king where possible, so that notation and diagrams are standard. */
  PieceType type(boolean isPawn) {
    if (isPawn && letter == 'P') {
      return PAWN;
    } else if (key().equals("commoner") && letter == 'K') {
      return KING;
    }
    // A second letter, as in n/h, is the one for SAN.
    char last = Ascii.toUpperCase(setting.value().charAt(setting.value().length() - 1));
    return namedType(letter, key()).withSanLetter(setting.value().contains("/") ? last : letter);
  }

  private static PieceType namedType(char letter, String key) {
    String name = CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, key).replace('-', ' ');
    return PieceType.of(letter, key.startsWith("customPiece") ? "piece " + letter : name);
  }
}
