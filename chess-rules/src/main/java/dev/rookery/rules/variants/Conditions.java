package dev.rookery.rules.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.rookery.core.Color;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.conditions.Andernach;
import dev.rookery.rules.variants.internal.conditions.Anticirce;
import dev.rookery.rules.variants.internal.conditions.Circe;
import dev.rookery.rules.variants.internal.conditions.Madrasi;
import dev.rookery.rules.variants.internal.conditions.Maximummer;
import dev.rookery.rules.variants.internal.conditions.Patrol;
import java.util.Map;

/**
 * The fairy conditions of chess problems. They also work in games, and with added pieces.
 *
 * <p>A piece's <em>home</em> is the square on which its type starts in standard chess. A rook,
 * bishop or knight uses the one with the same colour as the capture square, and a pawn the one on
 * the capture file. An added piece's home is on the capture file and its owner's last rank. A king
 * or rook that is reborn or changes colour at home may castle as if it had not moved.
 */
public final class Conditions {
  /** A non-royal piece that captures changes colour, after any promotion. */
  public static final RuleChange ANDERNACH = new Andernach();

  /** A piece that captures goes home. It can capture or check only if its home is free. */
  public static final RuleChange ANTICIRCE = new Anticirce(false);

  /**
   * The Cheylan type of {@link #ANTICIRCE}, in which a piece can neither capture nor check on its
   * own home square.
   */
  public static final RuleChange ANTICIRCE_CHEYLAN = new Anticirce(true);

  /** A captured piece is reborn at home, if that square is empty. */
  public static final RuleChange CIRCE = new Circe();

  /** A non-royal piece cannot move or check while an enemy piece of the same type attacks it. */
  public static final RuleChange MADRASI = new Madrasi();

  /** Black must play one of its longest legal moves. O-O counts as 4 squares and O-O-O as 5. */
  public static final RuleChange MAXIMUMMER = new Maximummer(Color.BLACK);

  /** White must play one of its longest legal moves, as Black does under {@link #MAXIMUMMER}. */
  public static final RuleChange WHITE_MAXIMUMMER = new Maximummer(Color.WHITE);

  /** A piece can capture or check only while a friendly piece that is not paralysed guards it. */
  public static final RuleChange PATROL = new Patrol();

  private Conditions() {}

  /** Returns all of the conditions. More may be added at the end. */
  public static ImmutableList<RuleChange> all() {
    return ImmutableList.of(
        ANDERNACH,
        ANTICIRCE,
        CIRCE,
        MADRASI,
        MAXIMUMMER,
        PATROL,
        ANTICIRCE_CHEYLAN,
        WHITE_MAXIMUMMER);
  }

  /** Returns the given rules with every condition {@linkplain RuleSet#knowing registered}. */
  public static RuleSet knownTo(RuleSet rules) {
    Map<String, RuleChange> names = Maps.uniqueIndex(all(), RuleChange::name);
    return rules.knowing(Maps.transformValues(names, condition -> base -> base.with(condition)));
  }
}
