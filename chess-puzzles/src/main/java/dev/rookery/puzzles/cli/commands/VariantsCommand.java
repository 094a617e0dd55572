package dev.rookery.puzzles.cli.commands;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "variants",
    description = "List the variants that can be chosen with --variant.",
    footer = "  chess variants")
public final class VariantsCommand extends JsonCommand {
  private static final String DESCRIPTIONS =
      """
      antichess: captures are compulsory, and a side with no piece or no move wins
      atomic: a capture blows up the pieces around it, and blowing up the king wins
      crazyhouse: a captured piece changes sides, and may be dropped in place of a move
      horde: White has 36 pawns and no king, and loses when it has no piece
      king-of-the-hill: a king that reaches d4, e4, d5 or e5 wins
      racing-kings: no move may give check, and the first king on rank 8 wins
      three-check: the third check wins
      duck: every move also moves a duck that blocks, and capturing the king wins
      seirawan: a hawk and an elephant may enter where a piece leaves the back rank
      placement: the players first take turns to put their pieces on the back rank
      minishogi: shogi on a 5x5 board, with drops and promoted pieces
      capablanca: chess on a 10x8 board, with an archbishop and a chancellor
      grand: Capablanca's pieces on a 10x10 board, where pawns promote only to lost pieces
      xiangqi: Chinese chess, without the rules on chasing
      shogi: Japanese chess, without the impasse rule
      circe: a captured piece is reborn on its home square
      anticirce: a capturing piece returns to its home square, which must be free
      andernach: a capturing piece other than a king changes colour
      madrasi: a piece that is attacked by an enemy of its type is paralysed
      patrol: a piece captures or checks only while a friendly piece guards it
      maximummer: Black must play one of its longest moves""";

  /** The description of each built-in variant by its name, in the order above. */
  private static final Map<String, String> BUILT_IN =
      Splitter.on('\n').withKeyValueSeparator(": ").split(DESCRIPTIONS);

  @Mixin final VariantsOption option = new VariantsOption();

  @Override
  public int run(Terminal terminal) {
    Optional<VariantFile> file = option.read(terminal);
    BUILT_IN.forEach((name, words) -> print(terminal, name, true, words));
    for (RuleChange variant : Variants.others()) {
      print(terminal, variant.name(), true, start(RuleSet.standard().with(variant)));
    }
    for (String name : file.map(VariantFile::names).orElse(ImmutableList.of())) {
      try {
        print(terminal, name, true, start(file.orElseThrow().rules(name)));
      } catch (IllegalArgumentException e) {
        print(terminal, name, false, String.valueOf(e.getMessage()));
      }
    }
    return OK;
  }

  private static String start(RuleSet rules) {
    return "starts from " + Fen.format(rules, rules.initialPosition());
  }

  private void print(Terminal terminal, String name, boolean isPlayable, String words) {
    if (json) {
      terminal.println(
          new Json()
              .put("name", name)
              .put("playable", isPlayable)
              .put("reason", isPlayable ? null : words)
              .put("description", isPlayable ? words : null));
    } else {
      String text = isPlayable ? words : "cannot be played: " + words;
      terminal.println(PlainText.of(String.format("%-17s %s", name, text)));
    }
  }
}
