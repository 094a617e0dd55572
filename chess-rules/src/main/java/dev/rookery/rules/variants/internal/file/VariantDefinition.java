package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static com.google.common.collect.Iterables.getOnlyElement;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A section of a variant file, merged with everything that it inherits.
 *
 * @param pieces the pieces, by key
 * @param settings all other settings. One that applies to both sides is stored under its White and
 *     Black keys.
 * @param roles for each setting that lists pieces, the keys of those pieces. A setting made of
 *     pairs has one entry per piece, here or in the settings, such as {@code promotionLimit queen}.
 */
public record VariantDefinition(
    ImmutableMap<String, FilePiece> pieces,
    ImmutableMap<String, Setting> settings,
    ImmutableMap<String, ImmutableSet<String>> roles) {
  static final VariantDefinition EMPTY =
      new VariantDefinition(ImmutableMap.of(), ImmutableMap.of(), ImmutableMap.of());

  /** Stands for any piece in a role. */
  static final String ANY = "*";

  /** The role of the pieces that take en passant besides the predefined pawn. */
  private static final String EN_PASSANT = "enPassant";

  /** Keys that set other keys, unless those are also given. If two overlap, the first wins. */
  private static final ImmutableListMultimap<String, String> SHORTHANDS =
      ImmutableListMultimap.<String, String>builder()
          .putAll("promotionPieceTypes", "promotionPieceTypesWhite", "promotionPieceTypesBlack")
          .putAll("flagPiece", "flagPieceWhite", "flagPieceBlack")
          .putAll("flagRegion", "flagRegionWhite", "flagRegionBlack")
          .putAll("pass", "passWhite", "passBlack")
          .putAll("passOnStalemate", "passOnStalemateWhite", "passOnStalemateBlack")
          .putAll("promotionPawnTypes", "promotionPawnTypesWhite", "promotionPawnTypesBlack")
          .putAll("nMoveRuleTypes", "nMoveRuleTypesWhite", "nMoveRuleTypesBlack")
          .putAll("pawnTypes", "promotionPawnTypesWhite", "promotionPawnTypesBlack", EN_PASSANT)
          .putAll("pawnTypes", "nMoveRuleTypesWhite", "nMoveRuleTypesBlack")
          .put("whiteFlag", "flagRegionWhite")
          .put("blackFlag", "flagRegionBlack")
          .put("whiteDropRegion", "dropRegionWhite")
          .put("blackDropRegion", "dropRegionBlack")
          .build();

  private static final ImmutableSet<String> ROLES =
      words(
          """
                    promotionPawnTypesWhite promotionPawnTypesBlack nMoveRuleTypesWhite nMoveRuleTypesBlack
          enPassant promotionPieceTypesWhite promotionPieceTypesBlack
          extinctionPieceTypes flagPieceWhite flagPieceBlack castlingKingPiece castlingRookPieces dropNoDoubled
          """);

  /** The supported keys, besides pieces and shorthands. The last five do not affect the rules. */
  private static final ImmutableSet<String> KEYS =
      words(
          """
          startFen maxFile maxRank wallingRule flyingGeneral
          castling chess960 castlingKingsideFile castlingQueensideFile castlingKingPiece castlingRookPieces
          castlingDroppedPiece doubleStep doubleStepRegionWhite doubleStepRegionBlack
          promotionRank promotionRegionWhite promotionRegionBlack promotionPieceTypesWhite promotionPieceTypesBlack
                    promotionPawnTypesWhite promotionPawnTypesBlack nMoveRuleTypesWhite nMoveRuleTypesBlack
          promotedPieceType promotionLimit mandatoryPawnPromotion mandatoryPiecePromotion
          immobilityIllegal mustCapture checking blastOnCapture
          pieceDrops capturesToHand dropRegionWhite dropRegionBlack mustDrop dropChecks dropNoDoubled
          dropNoDoubledCount dropOppositeColoredBishop firstRankPawnDrops promotionZonePawnDrops gating seirawanGating
          passWhite passBlack passOnStalemateWhite passOnStalemateBlack
          checkCounting checkmateValue stalemateValue shogiPawnDropMateIllegal nMoveRule
          nFoldRule nFoldValue nFoldValueAbsolute perpetualCheckIllegal
          extinctionValue extinctionPieceTypes extinctionPieceCount extinctionPseudoRoyal dupleCheck
          flagPieceWhite flagPieceBlack flagRegionWhite flagRegionBlack flagPieceCount flagMove flagPieceSafe
          extinctionClaim extinctionOpponentPieceCount  soldierPromotionRank chasingRule dropLoop
          variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg
          """);

  private static final ImmutableSet<String> MOBILITY_KEYS =
      FilePiece.KEYS.stream()
          .flatMap(piece -> Stream.of(mobilityKey(piece, WHITE), mobilityKey(piece, BLACK)))
          .collect(toImmutableSet());

  static String mobilityKey(String piece, Color side) {
    String name = CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, piece);
    return "mobilityRegion" + suffix(side) + name;
  }

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(Setting.WORDS.split(text));
  }

  public static void requireKnown(Setting setting) {
    if (Stream.of(KEYS, SHORTHANDS.keySet(), MOBILITY_KEYS, FilePiece.KEYS)
        .noneMatch(keys -> keys.contains(setting.key()))) {
      throw setting.error("this key is not supported");
    } else if (setting.key().contains("Region")) {
      SquareSet unused = setting.squares(); // Reject a bad value even if no rule uses it.
    }
  }

  /** Returns this variant with a child's settings applied. Their order in the file is ignored. */
  public VariantDefinition with(Map<String, Setting> child) {
    Map<String, FilePiece> newPieces = new LinkedHashMap<>(pieces);
    Map<String, ImmutableSet<String>> newRoles = new HashMap<>(roles);
    for (String key : Sets.intersection(FilePiece.KEYS, child.keySet())) {
      replacePiece(requireNonNull(child.get(key)), newPieces, newRoles);
    }
    Map<String, Setting> given =
        new HashMap<>(Maps.filterKeys(child, key -> !FilePiece.KEYS.contains(key)));
    for (Map.Entry<String, String> shorthand : SHORTHANDS.entries()) {
      if (child.containsKey(shorthand.getKey())) {
        given.putIfAbsent(shorthand.getValue(), child.get(shorthand.getKey()));
      }
    }
    Maps.filterKeys(given, ROLES::contains)
        .forEach((key, setting) -> newRoles.put(key, keysOf(setting, newPieces)));
    Map<String, Setting> newSettings = new HashMap<>(settings);
    newSettings.putAll(given);
    addPairs(child, newPieces, newSettings, newRoles);
    addPromotionRank(child, newSettings);
    // Turning the double step off forgets its regions, so a child must name them again.
    Setting doubleStep = newSettings.get("doubleStep");
    if (doubleStep != null && !doubleStep.isTrue()) {
      for (String key : List.of("doubleStepRegionWhite", "doubleStepRegionBlack")) {
        newSettings.put(key, new Setting(doubleStep.line(), key, "-"));
      }
    }
    return new VariantDefinition(
        ImmutableMap.copyOf(newPieces),
        ImmutableMap.copyOf(newSettings),
        ImmutableMap.copyOf(newRoles));
  }

  /** A child's pairs are added to those of its parent. */
  private static void addPairs(
      Map<String, Setting> child,
      Map<String, FilePiece> pieces,
      Map<String, Setting> settings,
      Map<String, ImmutableSet<String>> roles) {
    Setting promotions = child.get("promotedPieceType");
    if (promotions != null) {
      for (Map.Entry<String, String> pair : promotions.pairs("p:g s:g").entrySet()) {
        String piece = getOnlyElement(keysOf(promotions.withValue(pair.getKey()), pieces));
        Setting promoted = promotions.withValue(pair.getValue());
        roles.put("promotedPieceType " + piece, keysOf(promoted, pieces));
      }
    }
    Setting limits = child.get("promotionLimit");
    if (limits != null) {
      for (Map.Entry<String, String> pair : limits.pairs("q:1 r:2").entrySet()) {
        String piece = getOnlyElement(keysOf(limits.withValue(pair.getKey()), pieces));
        settings.put("promotionLimit " + piece, limits.withValue(pair.getValue()));
      }
    }
  }

  /** Converts the older key {@code promotionRank}, the first rank of the zone, into regions. */
  private static void addPromotionRank(Map<String, Setting> child, Map<String, Setting> settings) {
    Setting rank = child.get("promotionRank");
    if (rank == null) {
      return;
    }
    int last = requireNonNull(settings.get("maxRank")).extent();
    for (Color side : Color.values()) {
      String ranks =
          IntStream.rangeClosed(rank.extent(), last)
              .mapToObj(each -> "*" + (side == WHITE ? each : last + 1 - each))
              .collect(joining(" "));
      String key = "promotionRegion" + suffix(side);
      settings.put(key, child.getOrDefault(key, rank.withValue(ranks)));
    }
  }

  /** Pawns can no longer promote to a piece that is removed or that loses its letter. */
  private static void replacePiece(
      Setting setting, Map<String, FilePiece> pieces, Map<String, ImmutableSet<String>> roles) {
    Set<String> gone = Set.of(setting.key());
    if (setting.value().equals("-")) {
      pieces.remove(setting.key());
    } else {
      FilePiece piece = FilePiece.of(setting);
      gone = Set.copyOf(Maps.filterValues(pieces, old -> old.letter() == piece.letter()).keySet());
      pieces.keySet().removeAll(gone);
      pieces.put(piece.key(), piece);
      if (piece.isMarkedForEnPassant()) {
        Set<String> takers = roles.getOrDefault(EN_PASSANT, ImmutableSet.of());
        roles.put(EN_PASSANT, Sets.union(takers, Set.of(piece.key())).immutableCopy());
      }
    }
    for (String key : List.of("promotionPieceTypesWhite", "promotionPieceTypesBlack")) {
      Set<String> choices = roles.getOrDefault(key, ImmutableSet.of());
      roles.put(key, Sets.difference(choices, gone).immutableCopy());
    }
  }

  private static ImmutableSet<String> keysOf(Setting setting, Map<String, FilePiece> pieces) {
    boolean isFlag = setting.key().startsWith("flagPiece");
    if (setting.value().equals(ANY) && (isFlag || setting.key().startsWith("extinction"))) {
      return ImmutableSet.of(ANY);
    } else if (isFlag && !setting.value().matches("[A-Za-z]")) {
      throw setting.expected("the letter of one piece, or '*'");
    } else if (setting.key().matches("dropNoDoubled|castlingKingPiece|promotedPieceType")
        && setting.value().length() != 1) {
      throw setting.expected("the letter of one piece, or '-'");
    }
    Map<Character, FilePiece> byLetter = Maps.uniqueIndex(pieces.values(), FilePiece::letter);
    ImmutableSet.Builder<String> keys = ImmutableSet.builder();
    for (char letter : String.join("", setting.words()).toCharArray()) {
      FilePiece piece = byLetter.get(Ascii.toUpperCase(letter));
      if (piece == null) {
        throw setting.expected("letters of this variant's pieces");
      }
      keys.add(piece.key());
    }
    return keys.build();
  }

  /** Returns the setting for a key that has a default or is known to be set. */
  Setting get(String key) {
    return requireNonNull(settings.get(key), key);
  }

  Setting get(String key, Color side) {
    return get(key + suffix(side));
  }

  IllegalArgumentException error(String key, String message) {
    return get(key).error(message);
  }

  /** Returns the squares that a piece is confined to, or an empty set if it is not confined. */
  SquareSet mobilityRegion(FilePiece piece, Color side) {
    String key = mobilityKey(piece.key(), side);
    return settings.containsKey(key) ? get(key).squares() : SquareSet.of();
  }

  /** Returns the key of the piece that the given one promotes to, or an empty set. */
  ImmutableSet<String> promotedType(FilePiece piece) {
    return role("promotedPieceType " + piece.key());
  }

  /** A limit of 0 is no limit. */
  ImmutableMap<PieceType, Integer> promotionLimits() {
    ImmutableMap.Builder<PieceType, Integer> limits = ImmutableMap.builder();
    for (FilePiece piece : pieces.values()) {
      String key = "promotionLimit " + piece.key();
      if (settings.containsKey(key) && get(key).number() > 0) {
        limits.put(type(piece), get(key).number());
      }
    }
    return limits.buildOrThrow();
  }

  boolean is(String key) {
    return get(key).isTrue();
  }

  ImmutableSet<String> role(String key) {
    return roles.getOrDefault(key, ImmutableSet.of());
  }

  ImmutableSet<String> role(String key, Color side) {
    return role(key + suffix(side));
  }

  ImmutableSet<String> roleOrElse(String key, String defaultPiece) {
    return roles.getOrDefault(key, ImmutableSet.of(defaultPiece));
  }

  private static String suffix(Color side) {
    return side == WHITE ? "White" : "Black";
  }

  /** The predefined pawn counts as a pawn even if {@code pawnTypes} omits it. */
  boolean isPawn(FilePiece piece, Color side) {
    return piece.key().equals("pawn") || role("promotionPawnTypes", side).contains(piece.key());
  }

  boolean isPawn(FilePiece piece) {
    return isPawn(piece, WHITE) || isPawn(piece, BLACK);
  }

  List<PieceType> pawnTypes(Color side) {
    return pawns().stream().filter(piece -> isPawn(piece, side)).map(this::type).toList();
  }

  List<FilePiece> pawns() {
    return pieces.values().stream().filter(this::isPawn).toList();
  }

  boolean takesEnPassant(FilePiece piece) {
    return piece.key().equals("pawn") || role(EN_PASSANT).contains(piece.key());
  }

  PieceType type(FilePiece piece) {
    return piece.type(isPawn(piece));
  }

  /** Returns the pieces with the given keys, skipping any that the variant does not have. */
  List<FilePiece> pieces(Collection<String> keys) {
    return keys.stream().map(pieces::get).filter(Objects::nonNull).toList();
  }

  ImmutableSet<PieceType> types(Collection<String> keys) {
    return pieces(keys).stream().map(this::type).collect(toImmutableSet());
  }

  /** Returns this built-in parent with every line number set to that of the inheriting section. */
  public VariantDefinition inheritedAt(int line) {
    return new VariantDefinition(
        ImmutableMap.copyOf(Maps.transformValues(pieces, piece -> piece.at(line))),
        ImmutableMap.copyOf(Maps.transformValues(settings, setting -> setting.at(line))),
        roles);
  }
}
