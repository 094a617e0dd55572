package dev.rookery.rules.variants;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.file.BuiltInParents;
import dev.rookery.rules.variants.internal.file.ParentGame;
import dev.rookery.rules.variants.internal.file.Sections;
import dev.rookery.rules.variants.internal.games.Antichess;
import dev.rookery.rules.variants.internal.games.Atomic;
import dev.rookery.rules.variants.internal.games.Capablanca;
import dev.rookery.rules.variants.internal.games.Crazyhouse;
import dev.rookery.rules.variants.internal.games.Duck;
import dev.rookery.rules.variants.internal.games.Grand;
import dev.rookery.rules.variants.internal.games.Horde;
import dev.rookery.rules.variants.internal.games.KingOfTheHill;
import dev.rookery.rules.variants.internal.games.Minishogi;
import dev.rookery.rules.variants.internal.games.PlacementChess;
import dev.rookery.rules.variants.internal.games.RacingKings;
import dev.rookery.rules.variants.internal.games.Seirawan;
import dev.rookery.rules.variants.internal.games.Shogi;
import dev.rookery.rules.variants.internal.games.ThreeCheck;
import dev.rookery.rules.variants.internal.games.Xiangqi;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The seven Lichess variants and eight more, and Fairy-Stockfish's other variants {@linkplain
 * #named by name}. They combine with each other, with Chess960 and with added pieces. {@link
 * RuleSet#with(RuleChange)} rejects a combination that makes no sense.
 *
 * <pre>{@code
 * Game atomic = Game.of(RuleSet.standard().with(Variants.ATOMIC));
 * San.play(atomic, "Nf3 a6 Ne5 a5 Nxf7").outcome(); // => Optional[king-destroyed]
 * }</pre>
 */
public final class Variants {
  /** Captures are compulsory, the king is not royal, and a side with no move or no piece wins. */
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
   * Each side holds a hawk (H, bishop and knight) and an elephant (E, rook and knight). When a
   * piece first leaves its back-rank square, one of the two may enter there.
   */
  public static final RuleChange SEIRAWAN = new Seirawan();

  /** The players first take turns to drop their pieces, kings included, behind their pawns. */
  public static final RuleChange PLACEMENT = new PlacementChess();

  /** Shogi on a 5x5 board. Each side has a king, gold, silver, bishop, rook and pawn. */
  public static final RuleChange MINISHOGI = new Minishogi();

  /** Chess on a 10x8 board, with an archbishop (A) and a chancellor (C) for each side. */
  public static final RuleChange CAPABLANCA = new Capablanca();

  /**
   * Capablanca's pieces on a 10x10 board, without castling. A pawn may promote on its last three
   * ranks, but only to a piece that its side has lost.
   */
  public static final RuleChange GRAND = new Grand();

  /**
   * Chinese chess. Stalemate and perpetual check lose. The rules on chasing need an arbiter and are
   * left out, so any other repetition is only a claim.
   */
  public static final RuleChange XIANGQI = new Xiangqi();

  /** Japanese chess. The impasse rule needs a player's declaration and is left out. */
  public static final RuleChange SHOGI = new Shogi();

  /** Other spellings that chess servers and python-chess write or read. */
  private static final ImmutableListMultimap<RuleChange, String> ALIASES =
      ImmutableListMultimap.<RuleChange, String>builder()
          .putAll(ANTICHESS, "anti")
          .putAll(ATOMIC, "atom", "atomic chess")
          .putAll(CRAZYHOUSE, "house", "zh")
          .putAll(HORDE, "horde chess")
          .putAll(KING_OF_THE_HILL, "koth")
          .putAll(RACING_KINGS, "racing", "race")
          .putAll(MINISHOGI, "mini")
          .putAll(CAPABLANCA, "capablanca chess")
          .putAll(GRAND, "grand chess")
          .putAll(THREE_CHECK, "3-check", "three check chess")
          .putAll(DUCK, "duck chess")
          .putAll(SEIRAWAN, "seirawan chess", "s-chess")
          .putAll(PLACEMENT, "placement chess")
          .build();

  private static final Supplier<ImmutableList<RuleChange>> OTHERS =
      Suppliers.memoize(Variants::findOthers);

  private Variants() {}

  /** Returns the seven Lichess variants in alphabetical order, followed by the others. */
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
        MINISHOGI,
        CAPABLANCA,
        GRAND,
        XIANGQI,
        SHOGI);
  }

  /**
   * Returns the other variants of Fairy-Stockfish that can be played exactly, such as shatranj.
   * Each must be the first change of its rule set.
   */
  public static ImmutableList<RuleChange> others() {
    return OTHERS.get();
  }

  private static ImmutableList<RuleChange> findOthers() {
    Set<String> taken = byName(all()).keySet();
    return BuiltInParents.names().stream()
        .filter(
            name ->
                !taken.contains(Sections.key(name)) && RuleSet.standard().variant(name).isEmpty())
        .map(ParentGame::new)
        .collect(toImmutableList());
  }

  /**
   * Returns the variant of {@link #all} or {@link #others} that has a name. Case, spaces and
   * hyphens are ignored.
   */
  public static Optional<RuleChange> named(String name) {
    return Optional.ofNullable(byName(Iterables.concat(all(), others())).get(Sections.key(name)));
  }

  private static Map<String, RuleChange> byName(Iterable<RuleChange> variants) {
    Map<String, RuleChange> names = new HashMap<>();
    ALIASES.entries().forEach(alias -> names.put(Sections.key(alias.getValue()), alias.getKey()));
    variants.forEach(variant -> names.put(Sections.key(variant.name()), variant));
    return names;
  }

  /**
   * Returns the given rules with these variants {@linkplain RuleSet#knowing registered} under all
   * their common names, so that a PGN reader can follow each game's {@code Variant} tag.
   */
  public static RuleSet knownTo(RuleSet rules) {
    Map<String, RuleChange> names = byName(Iterables.concat(all(), others()));
    return rules
        .knowing(Maps.transformValues(names, variant -> base -> base.with(variant)))
        .knowing(Map.of("suicide", Variants::rejectSuicide));
  }

  private static RuleSet rejectSuicide(RuleSet base) {
    throw new IllegalArgumentException(
        "suicide chess has other stalemate rules than antichess: the side with fewer pieces wins");
  }
}
