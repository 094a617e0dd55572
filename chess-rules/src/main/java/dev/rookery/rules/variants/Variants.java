package dev.rookery.rules.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.games.Antichess;
import dev.rookery.rules.variants.internal.games.Atomic;
import dev.rookery.rules.variants.internal.games.Crazyhouse;
import dev.rookery.rules.variants.internal.games.Duck;
import dev.rookery.rules.variants.internal.games.Horde;
import dev.rookery.rules.variants.internal.games.KingOfTheHill;
import dev.rookery.rules.variants.internal.games.Minishogi;
import dev.rookery.rules.variants.internal.games.PlacementChess;
import dev.rookery.rules.variants.internal.games.RacingKings;
import dev.rookery.rules.variants.internal.games.Seirawan;
import dev.rookery.rules.variants.internal.games.ThreeCheck;
import java.util.HashMap;
import java.util.Map;

/**
 * The seven variants of Lichess, and four more. They combine with each other, with Chess960 and
 * with added pieces, and {@link RuleSet#with(RuleChange)} refuses a combination that makes no
 * sense.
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

  /**
   * There is no check, and capturing the king wins. Every move must also put the duck, an obstacle,
   * on another empty square. A side with no move wins.
   */
  public static final RuleChange DUCK = new Duck();

  /**
   * Each side holds a hawk (H, bishop and knight) and an elephant (E, rook and knight). One of them
   * may enter on a square of the back rank as its piece first leaves it.
   */
  public static final RuleChange SEIRAWAN = new Seirawan();

  /** The players first take turns to drop their pieces, kings included, behind their pawns. */
  public static final RuleChange PLACEMENT = new PlacementChess();

  /**
   * Shogi on a 5x5 board, with a king, a gold, a silver, a bishop, a rook and a pawn for each side.
   */
  public static final RuleChange MINISHOGI = new Minishogi();

  /** Other spellings that chess servers and python-chess write or read. */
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
          .put("duck chess", DUCK)
          .put("seirawan chess", SEIRAWAN)
          .put("s-chess", SEIRAWAN)
          .put("placement chess", PLACEMENT)
          .buildOrThrow();

  private Variants() {}

  /** Returns the seven of Lichess in alphabetical order, and then the others. */
  public static ImmutableList<RuleChange> all() {
    return ImmutableList.of(
        ANTICHESS,
        ATOMIC,
        CRAZYHOUSE,
        HORDE,
        KING_OF_THE_HILL,
        RACING_KINGS,
        THREE_CHECK,
        DUCK,
        SEIRAWAN,
        PLACEMENT,
        MINISHOGI);
  }

  /**
   * Returns some rules {@linkplain RuleSet#knowing knowing} these variants by all their usual
   * names, so that a PGN reader follows each game's {@code Variant} tag.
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
