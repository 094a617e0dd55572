package dev.rookery.rules.variants.internal.blocks;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import java.util.Optional;

/** An explosion on every capture. The spared types default to the pawn types. */
public record Blast(Optional<ImmutableSet<PieceType>> spared)
    implements RuleChange.CaptureEffect, RuleChange.Symmetric {
  private static final ImmutableList<SquareSet> AROUND =
      SquareSet.all().stream().map(Blast::neighbours).collect(toImmutableList());

  private static SquareSet neighbours(Square centre) {
    return SquareSet.all()
        .filter(
            each ->
                Math.max(
                        Math.abs(each.file() - centre.file()),
                        Math.abs(each.rank() - centre.rank()))
                    == 1);
  }

  public static SquareSet around(Square centre) {
    return AROUND.get(centre.index());
  }

  @Override
  public Board affect(Ply ply) {
    Board board = ply.after().board();
    Square centre = ply.move().to();
    return board.without(
        around(centre)
            .difference(board.squares(spared.orElse(ply.rules().pawnTypes())))
            .difference(board.obstacles())
            .with(centre));
  }
}
