package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A section of a variant file with all that it inherits.
 *
 * @param pieces by their keys
 * @param settings every other key, with one that has forms for White and Black stored as those two
 * @param roles for each setting that lists pieces, the keys that its letters stood for. A setting
 *     of pairs has an entry for each piece, here or among the settings, as in {@code promotionLimit
 *     queen}.
 */
public record VariantDefinition(
    ImmutableMap<String, FilePiece> pieces,
    ImmutableMap<String, Setting> settings,
    ImmutableMap<String, ImmutableSet<String>> roles) {
  static final VariantDefinition EMPTY =
      new VariantDefinition(ImmutableMap.of(), ImmutableMap.of(), ImmutableMap.of());

  /** In a role, any piece. */
  static final String ANY = "*";

  /** The role of the pieces that take en passant besides the predefined pawn. */
  private static final String EN_PASSANT = "enPassant";

  /** The keys that stand for others, unless those are given too. The more special come first. */
  private static final ImmutableListMultimap<String, String> SHORTHANDS =
      ImmutableListMultimap.<String, String>builder()
          .putAll("promotionPieceTypes", "promotionPieceTypesWhite", "promotionPieceTypesBlack")
          .putAll("flagPiece", "flagPieceWhite", "flagPieceBlack")
          .putAll("flagRegion", "flagRegionWhite", "flagRegionBlack")
          .putAll("pass", "passWhite", "passBlack")
          .putAll("passOnStalemate", "passOnStalemateWhite", "passOnStalemateBlack")
          .putAll("pawnTypes", "promotionPawnTypes", "nMoveRuleTypes", EN_PASSANT)
          .put("whiteFlag", "flagRegionWhite")
          .put("blackFlag", "flagRegionBlack")
          .put("whiteDropRegion", "dropRegionWhite")
          .put("blackDropRegion", "dropRegionBlack")
          .build();

  private static final ImmutableSet<String> ROLES =
      words(
          """
          promotionPawnTypes nMoveRuleTypes enPassant promotionPieceTypesWhite promotionPieceTypesBlack
          extinctionPieceTypes flagPieceWhite flagPieceBlack castlingKingPiece castlingRookPieces dropNoDoubled
          """);

  /**
   * The keys that a file may have, besides the pieces and the shorthands. The last five change no
   * rule.
   */
  private static final ImmutableSet<String> KEYS =
      words(
          """
          startFen maxFile maxRank wallingRule flyingGeneral
          castling chess960 castlingKingsideFile castlingQueensideFile castlingKingPiece castlingRookPieces
          castlingDroppedPiece doubleStep doubleStepRegionWhite doubleStepRegionBlack
          promotionRank promotionRegionWhite promotionRegionBlack promotionPieceTypesWhite promotionPieceTypesBlack
          promotionPawnTypes promotedPieceType promotionLimit mandatoryPawnPromotion mandatoryPiecePromotion
          immobilityIllegal mustCapture checking blastOnCapture
          pieceDrops capturesToHand dropRegionWhite dropRegionBlack mustDrop dropChecks dropNoDoubled
          dropNoDoubledCount dropOppositeColoredBishop firstRankPawnDrops promotionZonePawnDrops gating seirawanGating
          passWhite passBlack passOnStalemateWhite passOnStalemateBlack
          checkCounting checkmateValue stalemateValue shogiPawnDropMateIllegal nMoveRule nMoveRuleTypes
          nFoldRule nFoldValue nFoldValueAbsolute perpetualCheckIllegal
          extinctionValue extinctionPieceTypes extinctionPieceCount extinctionPseudoRoyal
          flagPieceWhite flagPieceBlack flagRegionWhite flagRegionBlack flagPieceCount flagMove flagPieceSafe
          variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg
          """);

  private static final ImmutableSet<String> MOBILITY_KEYS =
      FilePiece.KEYS.stream()
          .flatMap(piece -> Stream.of(mobilityKey(piece, WHITE), mobilityKey(piece, Color.BLACK)))
          .collect(toImmutableSet());

  private static String mobilityKey(String piece, Color side) {
    return "mobilityRegion"
        + suffix(side)
        + CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, piece);
  }

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(
        Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text));
  }

  public static void requireKnown(Setting setting) {
    if (Stream.of(KEYS, SHORTHANDS.keySet(), MOBILITY_KEYS, FilePiece.KEYS)
        .noneMatch(keys -> keys.contains(setting.key()))) {
      throw setting.fault("this key is not supported");
    } else if (setting.key().contains("Region")) {
      SquareSet unused = setting.squares(); // A bad value is a fault even where no rule uses it.
    }
  }

  /** Returns this definition with a child's settings, whose order on the page does not matter. */
  public VariantDefinition with(Map<String, Setting> child) {
    Map<String, FilePiece> newPieces = new LinkedHashMap<>(pieces);
    Map<String, ImmutableSet<String>> newRoles = new HashMap<>(roles);
    for (String key : Sets.intersection(FilePiece.KEYS, child.keySet())) {
      replacePiece(requireNonNull(child.get(key)), newPieces, newRoles);
    }
    Map<String, Setting> given =
        new HashMap<>(Maps.filterKeys(child, key -> !FilePiece.KEYS.contains(key)));
    SHORTHANDS.forEach(
        (shorthand, key) ->
            Optional.ofNullable(child.get(shorthand))
                .ifPresent(setting -> given.putIfAbsent(key, setting)));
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
    for (String key :
        Sets.intersection(Set.of("promotedPieceType", "promotionLimit"), child.keySet())) {
      Setting setting = requireNonNull(child.get(key));
      boolean isLimit = key.equals("promotionLimit");
      setting
          .pairs(isLimit ? "q:1 r:2" : "p:g s:g")
          .forEach(
              (letter, value) -> {
                String entry =
                    key
                        + " "
                        + Iterables.getOnlyElement(
                            keysOf(new Setting(setting.line(), key, letter), pieces));
                if (isLimit) {
                  settings.put(entry, new Setting(setting.line(), key, value));
                } else {
                  roles.put(entry, keysOf(new Setting(setting.line(), key, value), pieces));
                }
              });
    }
  }

  /** The older key names the first rank of the region, as each side counts it. */
  private static void addPromotionRank(Map<String, Setting> child, Map<String, Setting> settings) {
    Setting rank = child.get("promotionRank");
    for (Color side : rank == null ? List.<Color>of() : List.of(Color.values())) {
      int last = requireNonNull(settings.get("maxRank")).extent();
      String ranks =
          IntStream.rangeClosed(requireNonNull(rank).extent(), last)
              .mapToObj(each -> "*" + (side == WHITE ? each : last + 1 - each))
              .collect(joining(" "));
      String key = "promotionRegion" + suffix(side);
      settings.put(key, child.getOrDefault(key, new Setting(rank.line(), rank.key(), ranks)));
    }
  }

  /** A piece that is removed, or loses its letter, is no longer promoted to. */
  private static void replacePiece(
      Setting setting, Map<String, FilePiece> pieces, Map<String, ImmutableSet<String>> roles) {
    Set<String> gone = Set.of(setting.key());
    if (!setting.value().equals("-")) {
      FilePiece piece = FilePiece.of(setting);
      gone =
          ImmutableSet.copyOf(
              Maps.filterValues(pieces, other -> other.letter() == piece.letter()).keySet());
      pieces.keySet().removeAll(gone);
      pieces.put(piece.key(), piece);
      if (piece.isMarkedForEnPassant()) {
        roles.merge(
            EN_PASSANT,
            ImmutableSet.of(piece.key()),
            (old, more) -> Sets.union(old, more).immutableCopy());
      }
    } else {
      pieces.remove(setting.key());
    }
    for (String key : List.of("promotionPieceTypesWhite", "promotionPieceTypesBlack")) {
      roles.put(
          key, Sets.difference(roles.getOrDefault(key, ImmutableSet.of()), gone).immutableCopy());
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
    String letters =
        setting.value().equals("-") ? "" : CharMatcher.whitespace().removeFrom(setting.value());
    return Ascii.toUpperCase(letters)
        .chars()
        .distinct()
        .mapToObj(
            letter ->
                pieces.values().stream()
                    .filter(piece -> piece.letter() == letter)
                    .findFirst()
                    .orElseThrow(() -> setting.expected("letters of this variant's pieces"))
                    .key())
        .collect(toImmutableSet());
  }

  /** Returns a setting, which every definition has from the defaults if not of its own. */
  Setting get(String key) {
    return requireNonNull(settings.get(key), key);
  }

  Setting get(String key, Color side) {
    return get(key + suffix(side));
  }

  boolean has(String key) {
    return settings.containsKey(key);
  }

  /** Returns the squares that a piece is confined to, or none if it is not. */
  SquareSet mobilityRegion(FilePiece piece, Color side) {
    String key = mobilityKey(piece.key(), side);
    return has(key) ? get(key).squares() : SquareSet.of();
  }

  /** Returns the key of what a piece promotes to, if it does. */
  ImmutableSet<String> promotedType(FilePiece piece) {
    return role("promotedPieceType " + piece.key());
  }

  /** A limit of 0 is no limit. */
  ImmutableMap<PieceType, Integer> promotionLimits() {
    ImmutableMap.Builder<PieceType, Integer> limits = ImmutableMap.builder();
    for (FilePiece piece : pieces.values()) {
      String key = "promotionLimit " + piece.key();
      if (has(key) && get(key).number() > 0) {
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

  private static String suffix(Color side) {
    return side == WHITE ? "White" : "Black";
  }

  /** The predefined pawn is one whatever {@code pawnTypes} says. */
  boolean isPawn(FilePiece piece) {
    return piece.key().equals("pawn") || role("promotionPawnTypes").contains(piece.key());
  }

  boolean takesEnPassant(FilePiece piece) {
    return piece.key().equals("pawn") || role(EN_PASSANT).contains(piece.key());
  }

  PieceType type(FilePiece piece) {
    return piece.type(isPawn(piece));
  }

  /** Returns the types of those of some keys that the variant still has. */
  ImmutableSet<PieceType> types(Collection<String> keys) {
    return keys.stream()
        .map(pieces::get)
        .filter(Objects::nonNull)
        .map(this::type)
        .collect(toImmutableSet());
  }

  /** Returns this definition with the lines of a built-in parent replaced by that of its heir. */
  public VariantDefinition inheritedAt(int line) {
    return new VariantDefinition(
        ImmutableMap.copyOf(Maps.transformValues(pieces, piece -> piece.at(line))),
        ImmutableMap.copyOf(Maps.transformValues(settings, setting -> setting.at(line))),
        roles);
  }
}
