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

/**
 * Conditions of chess problems. Like any change they also work in games, and with added pieces.
 *
 * <p>A piece's <em>home</em> is where its type starts a standard game: for a rook, bishop or knight
 * the square coloured like that of the capture, and for a pawn the one on that file. An added piece
 * has its home on its owner's last rank, on that file. A king or rook that is reborn or recoloured
 * at home may castle as if it had not moved.
 */
public final class Conditions {
  /** A capturer other than a royal one changes colour, after any promotion. */
  public static final RuleChange ANDERNACH = new Andernach();

  /** A capturer goes home, and can neither capture nor check unless that square is free. */
  public static final RuleChange ANTICIRCE = new Anticirce(false);

  /**
   * The Cheylan type of {@link #ANTICIRCE}, in which a piece can neither capture nor check on its
   * own home square.
   */
  public static final RuleChange ANTICIRCE_CHEYLAN = new Anticirce(true);

  /** A captured piece is reborn at home, if that square is empty. */
  public static final RuleChange CIRCE = new Circe();

  /** A piece that is attacked by an enemy of its type, and is not royal, cannot move or check. */
  public static final RuleChange MADRASI = new Madrasi();

  /** Black must play one of its longest legal moves. O-O counts as 4 squares and O-O-O as 5. */
  public static final RuleChange MAXIMUMMER = new Maximummer(Color.BLACK);

  /** White must play one of its longest legal moves, as Black does under {@link #MAXIMUMMER}. */
  public static final RuleChange WHITE_MAXIMUMMER = new Maximummer(Color.WHITE);

  /** A piece captures or checks only while a friend guards it. A paralysed piece does not guard. */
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

  /** Returns some rules {@linkplain RuleSet#knowing knowing} the conditions by their names. */
  public static RuleSet knownTo(RuleSet rules) {
    return rules.knowing(
        Maps.transformValues(
            Maps.uniqueIndex(all(), RuleChange::name),
            condition -> plain -> plain.with(condition)));
  }
}
