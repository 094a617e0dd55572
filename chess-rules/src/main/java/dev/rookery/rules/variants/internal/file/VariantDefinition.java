package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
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

/**
 * A section of a variant file with all that it inherits.
 *
 * @param pieces by their keys
 * @param settings every other key, with one that has forms for White and Black stored as those two
 * @param roles for each setting that lists pieces, the keys that its letters stood for
 */
public record VariantDefinition(
    ImmutableMap<String, FilePiece> pieces,
    ImmutableMap<String, Setting> settings,
    ImmutableMap<String, ImmutableSet<String>> roles) {
  static final VariantDefinition EMPTY =
      new VariantDefinition(ImmutableMap.of(), ImmutableMap.of(), ImmutableMap.of());

  /** In a role, any piece. */
  static final String ANY = "*";

  /**
   * The role of pieces that take en passant besides the pawns, until {@code pawnTypes} is given.
   */
  private static final String EN_PASSANT = "enPassant";

  private static final ImmutableSet<String> FOR_BOTH_SIDES =
      words("promotionPieceTypes flagPiece flagRegion");

  private static final ImmutableSet<String> ROLES =
      words(
          """
          pawnTypes promotionPieceTypesWhite promotionPieceTypesBlack extinctionPieceTypes
          flagPieceWhite flagPieceBlack castlingKingPiece
          """);

  /** The keys that a file may have, pieces apart. The last five change no rule. */
  private static final ImmutableSet<String> KEYS =
      words(
          """
          startFen maxFile maxRank castling chess960
          pawnTypes doubleStep doubleStepRegionWhite doubleStepRegionBlack
          promotionRegionWhite promotionRegionBlack
          promotionPieceTypes promotionPieceTypesWhite promotionPieceTypesBlack
          mustCapture checking blastOnCapture pieceDrops capturesToHand dropRegionWhite dropRegionBlack
          checkCounting checkmateValue stalemateValue nMoveRule nFoldRule
          extinctionValue extinctionPieceTypes extinctionPieceCount
          flagPiece flagPieceWhite flagPieceBlack flagRegion flagRegionWhite flagRegionBlack flagPieceCount
          variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg
          """);

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(
        Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text));
  }

  public static void requireKnown(Setting setting) {
    if (!KEYS.contains(setting.key()) && !FilePiece.KEYS.contains(setting.key())) {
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
    Map<String, Setting> given = new LinkedHashMap<>();
    child.forEach(
        (key, setting) -> {
          if (FOR_BOTH_SIDES.contains(key)) {
            given.putIfAbsent(key + "White", setting);
            given.putIfAbsent(key + "Black", setting);
          } else if (!FilePiece.KEYS.contains(key)) {
            given.put(key, setting);
          }
        });
    Maps.filterKeys(given, ROLES::contains)
        .forEach((key, setting) -> newRoles.put(key, keysOf(setting, newPieces)));
    if (given.containsKey("pawnTypes")) {
      newRoles.remove(EN_PASSANT);
    }
    Map<String, Setting> newSettings = new HashMap<>(settings);
    newSettings.putAll(given);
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
    return piece.key().equals("pawn") || role("pawnTypes").contains(piece.key());
  }

  boolean takesEnPassant(FilePiece piece) {
    return isPawn(piece) || role(EN_PASSANT).contains(piece.key());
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
        ImmutableMap.copyOf(
            Maps.transformValues(
                pieces,
                piece ->
                    new FilePiece(
                        new Setting(line, piece.key(), piece.setting().value()),
                        piece.letter(),
                        piece.pattern(),
                        piece.firstMoves()))),
        ImmutableMap.copyOf(
            Maps.transformValues(
                settings, setting -> new Setting(line, setting.key(), setting.value()))),
        roles);
  }
}
