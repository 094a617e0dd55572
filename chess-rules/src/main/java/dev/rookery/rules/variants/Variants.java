package dev.rookery.rules.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.lichess.Antichess;
import dev.rookery.rules.variants.internal.lichess.Atomic;
import dev.rookery.rules.variants.internal.lichess.Crazyhouse;
import dev.rookery.rules.variants.internal.lichess.Horde;
import dev.rookery.rules.variants.internal.lichess.KingOfTheHill;
import dev.rookery.rules.variants.internal.lichess.RacingKings;
import dev.rookery.rules.variants.internal.lichess.ThreeCheck;
import java.util.HashMap;
import java.util.Map;

/**
 * The seven variants of Lichess. They combine with each other, with Chess960 and with added pieces,
 * and {@link RuleSet#with(RuleChange)} refuses a combination that makes no sense.
 */
public final class Variants {
  /**
   * Captures are compulsory, the king is an ordinary piece, and a side with no move or no piece
   * wins.
   */
  public static final RuleChange ANTICHESS = new Antichess();

  /** A capture blows up the capturer and the pieces around it, and blowing up the king wins. */
  public static final RuleChange ATOMIC = new Atomic(Changes.BLAST);

  /** A captured piece joins the captor's pocket, and may be dropped in place of a move. */
  public static final RuleChange CRAZYHOUSE = new Crazyhouse();

  /** White has 36 pawns and no king, and loses when it has no piece. */
  public static final RuleChange HORDE = new Horde();

  /** A king that reaches d4, e4, d5 or e5 wins. */
  public static final RuleChange KING_OF_THE_HILL = new KingOfTheHill();

  /** No move may give check, and the first king on rank 8 wins. */
  public static final RuleChange RACING_KINGS = new RacingKings();

  /** The third check wins. */
  public static final RuleChange THREE_CHECK = new ThreeCheck();

  /** Other spellings that Lichess and python-chess write or read. */
  private static final ImmutableMap<String, RuleChange> ALIASES =
      ImmutableMap.<String, RuleChange>builder()
          .put("anti", ANTICHESS)
          .put("giveaway", ANTICHESS)
          .put("atom", ATOMIC)
          .put("atomic chess", ATOMIC)
          .put("house", CRAZYHOUSE)
          .put("zh", CRAZYHOUSE)
          .put("horde chess", HORDE)
          .put("koth", KING_OF_THE_HILL)
          .put("racing", RACING_KINGS)
          .put("race", RACING_KINGS)
          .put("3-check", THREE_CHECK)
          .put("three check chess", THREE_CHECK)
          .buildOrThrow();

  private Variants() {}

  /** Returns the seven, in alphabetical order. */
  public static ImmutableList<RuleChange> all() {
    return ImmutableList.of(
        ANTICHESS, ATOMIC, CRAZYHOUSE, HORDE, KING_OF_THE_HILL, RACING_KINGS, THREE_CHECK);
  }

  /**
   * Returns some rules {@linkplain RuleSet#knowing knowing} the seven by all their usual names, so
   * that a PGN reader follows each game's {@code Variant} tag.
   */
  public static RuleSet knownTo(RuleSet rules) {
    Map<String, RuleChange> names = new HashMap<>(ALIASES);
    all().forEach(variant -> names.put(variant.name(), variant));
    return rules
        .knowing(Maps.transformValues(names, variant -> plain -> plain.with(variant)))
        .knowing(Map.of("suicide", Variants::refuseSuicide));
  }

  private static RuleSet refuseSuicide(RuleSet plain) {
    throw new IllegalArgumentException(
        "suicide chess has other stalemate rules than antichess: the side with fewer pieces wins");
  }
}
