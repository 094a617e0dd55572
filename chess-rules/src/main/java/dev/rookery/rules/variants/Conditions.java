package dev.rookery.rules.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.conditions.Andernach;
import dev.rookery.rules.variants.internal.conditions.Anticirce;
import dev.rookery.rules.variants.internal.conditions.Circe;
import dev.rookery.rules.variants.internal.conditions.Madrasi;
import dev.rookery.rules.variants.internal.conditions.Maximummer;
import dev.rookery.rules.variants.internal.conditions.Patrol;

/**
 * Six conditions of chess problems. Like any change they also work in games, and with added pieces.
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
  public static final RuleChange ANTICIRCE = new Anticirce();

  /** A captured piece is reborn at home, if that square is empty. */
  public static final RuleChange CIRCE = new Circe();

  /** A piece that is attacked by an enemy of its type, and is not royal, cannot move or check. */
  public static final RuleChange MADRASI = new Madrasi();

  /** Black must play one of its longest legal moves. O-O counts as 4 squares and O-O-O as 5. */
  public static final RuleChange MAXIMUMMER = new Maximummer();

  /** A piece captures or checks only while a friend guards it. */
  public static final RuleChange PATROL = new Patrol();

  private Conditions() {}

  /** Returns the six, in alphabetical order. */
  public static ImmutableList<RuleChange> all() {
    return ImmutableList.of(ANDERNACH, ANTICIRCE, CIRCE, MADRASI, MAXIMUMMER, PATROL);
  }

  /** Returns some rules {@linkplain RuleSet#knowing knowing} the six by their names. */
  public static RuleSet knownTo(RuleSet rules) {
    return rules.knowing(
        Maps.transformValues(
            Maps.uniqueIndex(all(), RuleChange::name),
            condition -> plain -> plain.with(condition)));
  }
}
