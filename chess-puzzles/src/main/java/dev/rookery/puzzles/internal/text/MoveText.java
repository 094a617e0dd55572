package dev.rookery.puzzles.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.San;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a move in SAN with a chosen letter for the knight, followed by any side effects. */
public record MoveText(RuleSet rules, char knight) {
  public MoveText {
    checkKnight(rules, knight);
  }

  public static void checkKnight(RuleSet rules, char knight) {
    boolean isCapital = knight >= 'A' && knight <= 'Z';
    checkArgument(
        knight == 'N' || (isCapital && knight != 'O' && rules.pieceType(knight).isEmpty()),
        "the knight's letter must be a capital that no other piece has, not '%s'",
        knight);
  }

  public String of(Ply ply) {
    return of(ply.before(), ply.move());
  }

  public String of(Position position, Move move) {
    return (San.format(rules, position, move) + effects(position, move)).replace('N', knight);
  }

  /**
   * Returns the side effects of a move: {@code [+wRa1]} for a piece that appears, {@code [-bNc6]}
   * for one that disappears, and {@code [wRb2->a1]} for one that is relocated.
   */
  private String effects(Position position, Move move) {
    Board before = position.board();
    boolean isSimpleMove =
        !move.isPass()
            && move.dropped().isEmpty()
            && move.placement().isEmpty()
            && !before.squares(position.turn()).contains(move.to());
    if (rules.changes().isEmpty() || !isSimpleMove) {
      return "";
    }
    Ply ply = rules.ply(position, move);
    Piece arriving =
        move.promotion().map(type -> Piece.of(position.turn(), type)).or(ply::piece).orElseThrow();
    Square taken = ply.isEnPassant() ? position.enPassantVictim().orElseThrow() : move.to();
    Board vacated = before.without(move.from()).without(taken);
    Map<Square, Piece> expected = vacated.with(move.to(), arriving).pieces();
    Map<Square, Piece> actual = ply.after().board().pieces();
    List<Map.Entry<Square, Piece>> added = new ArrayList<>(actual.entrySet());
    added.removeAll(expected.entrySet());
    StringJoiner text = new StringJoiner(" ", " [", "]").setEmptyValue("");
    expected.forEach(
        (square, piece) -> {
          if (!piece.equals(actual.get(square))) {
            Optional<Map.Entry<Square, Piece>> reappearance =
                added.stream().filter(each -> each.getValue().equals(piece)).findFirst();
            reappearance.ifPresent(added::remove);
            String name = name(piece, square);
            text.add(reappearance.map(each -> name + "->" + each.getKey()).orElse("-" + name));
          }
        });
    added.forEach(each -> text.add("+" + name(each.getValue(), each.getKey())));
    return text.toString();
  }

  private static String name(Piece piece, Square square) {
    return (piece.color() == Color.WHITE ? "w" : "b") + piece.type().letter() + square;
  }
}
