package dev.rookery.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.PieceType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The patterns of well-known fairy pieces, for {@link RuleSet#with(PieceType, Movement)}. */
public final class Catalog {
  private static final Map<String, MovePattern> BY_NAME = new LinkedHashMap<>();

  /** Leaps two squares diagonally. */
  public static final MovePattern ALFIL = define("A", "alfil");

  /** Queen and knight. */
  public static final MovePattern AMAZON = define("QN", "amazon");

  /** Bishop and knight; also the princess. */
  public static final MovePattern ARCHBISHOP = define("BN", "archbishop", "princess");

  /** Camel and zebra. */
  public static final MovePattern BISON = define("CZ", "bison");

  /** Leaps (1, 3). */
  public static final MovePattern CAMEL = define("C", "camel");

  /** Moves as a rook, and captures over one piece; also the pao. */
  public static final MovePattern CANNON = define("mRcpR", "cannon", "pao");

  /** King's step and knight. */
  public static final MovePattern CENTAUR = define("KN", "centaur");

  /** Steps straight, or leaps two squares along any line. */
  public static final MovePattern CHAMPION = define("WAD", "champion");

  /** Rook and knight; also the empress. */
  public static final MovePattern CHANCELLOR = define("RN", "chancellor", "empress");

  /** Leaps two squares straight. */
  public static final MovePattern DABBABA = define("D", "dabbaba");

  /** Bishop with a straight step, from shogi. */
  public static final MovePattern DRAGON_HORSE = define("BW", "dragon horse");

  /** Rook with a diagonal step, from shogi. */
  public static final MovePattern DRAGON_KING = define("RF", "dragon king");

  /** Steps diagonally. */
  public static final MovePattern FERZ = define("F", "ferz");

  /** Knight and camel. */
  public static final MovePattern GNU = define("NC", "gnu");

  /** Steps in any direction except diagonally backward, from shogi. */
  public static final MovePattern GOLD_GENERAL = define("WfF", "gold general");

  /** Hops along any line to the square just past the first piece. */
  public static final MovePattern GRASSHOPPER = define("gQ", "grasshopper");

  /** Rides straight forward, from shogi. */
  public static final MovePattern LANCE = define("fR", "lance");

  /** Moves as a queen, and captures over one piece. */
  public static final MovePattern LEO = define("mQcpQ", "leo");

  /** Steps like a king, but is not royal. */
  public static final MovePattern MANN = define("K", "mann");

  /** Repeats a knight's leap in one direction. */
  public static final MovePattern NIGHTRIDER = define("NN", "nightrider");

  /** Steps diagonally or straight forward, from shogi. */
  public static final MovePattern SILVER_GENERAL = define("FfW", "silver general");

  /** Moves as a bishop, and captures over one piece. */
  public static final MovePattern VAO = define("mBcpB", "vao");

  /** Steps straight. */
  public static final MovePattern WAZIR = define("W", "wazir");

  /** Camel with a diagonal step. */
  public static final MovePattern WIZARD = define("FC", "wizard");

  /** An alfil that is blocked by a piece on the middle square. */
  public static final MovePattern XIANGQI_ELEPHANT = define("nA", "xiangqi elephant", "elephant");

  /** A knight that is blocked by an orthogonally adjacent piece; also the mao. */
  public static final MovePattern XIANGQI_HORSE = define("nN", "xiangqi horse", "horse", "mao");

  /** Leaps (2, 3). */
  public static final MovePattern ZEBRA = define("Z", "zebra");

  private Catalog() {}

  private static MovePattern define(String betza, String... names) {
    MovePattern pattern = Betza.parse(betza);
    Arrays.stream(names).forEach(name -> BY_NAME.put(name, pattern));
    return pattern;
  }

  /** Returns every name with its pattern. A piece's aliases follow its main name. */
  public static ImmutableMap<String, MovePattern> all() {
    return ImmutableMap.copyOf(BY_NAME);
  }

  /** Returns the piece with this name, ignoring case. Hyphens and underscores count as spaces. */
  public static Optional<MovePattern> named(String name) {
    return Optional.ofNullable(
        BY_NAME.get(CharMatcher.anyOf(" -_").trimAndCollapseFrom(Ascii.toLowerCase(name), ' ')));
  }
}
