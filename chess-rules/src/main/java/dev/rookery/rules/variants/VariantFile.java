package dev.rookery.rules.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.file.Sections;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The variants of a file in Fairy-Stockfish's {@code variants.ini} format, each as a {@link
 * RuleSet}. A variant with an unsupported key or any other error cannot be played, but the other
 * variants in the file still can. Two files are equal if their texts are equal.
 *
 * <pre>{@code
 * VariantFile file = VariantFile.parse("[greedy:chess]\nmustCapture = true", Fen::parse);
 * file.rules("greedy").variantName(); // => Optional[greedy]
 * }</pre>
 */
public final class VariantFile {
  private static final int MAX_BYTES = 1 << 20;

  private final String text;
  private final BiFunction<Rules, String, Position> fenReader;
  private final Sections sections;

  private VariantFile(String text, BiFunction<Rules, String, Position> fenReader) {
    this.text = text;
    this.fenReader = checkNotNull(fenReader);
    this.sections = new Sections(text);
  }

  /**
   * Parses the text of a file. This module cannot read FEN, so pass {@code Fen::parse} as the
   * reader for initial positions.
   *
   * @throws IllegalArgumentException if the text is over 1 MiB, or has content before any section
   */
  public static VariantFile parse(
      CharSequence text, BiFunction<Rules, String, Position> fenReader) {
    checkArgument(
        text.length() <= MAX_BYTES && text.toString().getBytes(UTF_8).length <= MAX_BYTES,
        "a variant file is at most 1 MiB");
    return new VariantFile(text.toString(), fenReader);
  }

  /** Returns the name of every variant, playable or not, in the order of the file. */
  public ImmutableList<String> names() {
    return sections.names();
  }

  /**
   * Returns the rules of the named variant. Case, spaces and hyphens in the name are ignored.
   *
   * @throws IllegalArgumentException if there is no such variant, or if it cannot be played, in
   *     which case the message gives the line and the cause
   */
  public RuleSet rules(String name) {
    return sections.rules(name, fenReader);
  }

  /**
   * Returns the given rules with this file's variants {@linkplain RuleSet#knowing registered}, so
   * that a PGN reader can follow a {@code Variant} tag that names one. Pieces that were added to
   * the given rules are added to each variant too.
   */
  public RuleSet knownTo(RuleSet rules) {
    return rules.knowing(
        Maps.toMap(names(), name -> base -> withAddedPieces(playable(name), base)));
  }

  private RuleSet playable(String name) {
    try {
      return rules(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + " cannot be played: " + e.getMessage(), e);
    }
  }

  /** If the game already uses an added piece's letter, its own piece takes over the movement. */
  private static RuleSet withAddedPieces(RuleSet game, RuleSet base) {
    RuleSet rules = game;
    for (PieceType type : base.pieceTypes()) {
      Movement movement = base.movement(type);
      if (!PieceType.STANDARD.contains(type)
          || !movement.equals(RuleSet.standard().movement(type))) {
        Optional<PieceType> existing = rules.pieceType(type.letter());
        rules = rules.with(existing.orElse(type), movement);
        if (existing.isEmpty() && base.promotions().contains(type)) {
          rules = rules.promotingTo(type);
        }
      }
    }
    return rules;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VariantFile that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns a description that lists the variant names. */
  @Override
  public String toString() {
    return "variant file " + names();
  }
}
