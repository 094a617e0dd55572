package dev.rookery.rules.variants.internal.blocks;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Direction;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** An explosion on every capture. The spared types default to the pawn types. */
public record Blast(Optional<ImmutableSet<PieceType>> spared)
    implements RuleChange.CaptureEffect, RuleChange.Symmetric {
  private static final ImmutableList<SquareSet> AROUND =
      SquareSet.all().stream().map(Blast::neighbours).collect(toImmutableList());

  private static SquareSet neighbours(Square centre) {
    Set<Square> squares = new HashSet<>();
    for (Symmetry symmetry : Symmetry.values()) {
      centre.step(symmetry.apply(Direction.NORTH), BoardSize.LARGEST).ifPresent(squares::add);
      centre.step(symmetry.apply(Direction.NORTH_EAST), BoardSize.LARGEST).ifPresent(squares::add);
    }
    return SquareSet.copyOf(squares);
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
