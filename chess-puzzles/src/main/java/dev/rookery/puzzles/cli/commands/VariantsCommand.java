package dev.rookery.puzzles.cli.commands;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "variants",
    description = "List the names that --variant takes.",
    footer = "  chess variants")
public final class VariantsCommand extends JsonCommand {
  private static final ImmutableMap<RuleChange, String> DESCRIPTIONS =
      ImmutableMap.<RuleChange, String>builder()
          .put(
              Variants.ANTICHESS,
              "captures are compulsory, and a side with no piece or no move wins")
          .put(
              Variants.ATOMIC,
              "a capture blows up the pieces around it, and blowing up the king wins")
          .put(
              Variants.CRAZYHOUSE,
              "a captured piece changes sides, and may be dropped in place of a move")
          .put(Variants.HORDE, "White has 36 pawns and no king, and loses when it has no piece")
          .put(Variants.KING_OF_THE_HILL, "a king that reaches d4, e4, d5 or e5 wins")
          .put(Variants.RACING_KINGS, "no move may give check, and the first king on rank 8 wins")
          .put(Variants.THREE_CHECK, "the third check wins")
          .put(
              Variants.DUCK,
              "every move also moves a duck that blocks, and capturing the king wins")
          .put(
              Variants.SEIRAWAN,
              "a hawk and an elephant may enter where a piece leaves the back rank")
          .put(
              Variants.PLACEMENT,
              "the players first take turns to put their pieces on the back rank")
          .put(Variants.MINISHOGI, "shogi on a 5x5 board, with drops and promoted pieces")
          .put(Conditions.CIRCE, "a captured piece is reborn on its home square")
          .put(Conditions.ANTICIRCE, "a capturer goes to its home square, which must be free")
          .put(Conditions.ANDERNACH, "a capturer other than a king changes colour")
          .put(Conditions.MADRASI, "a piece that is attacked by an enemy of its type is paralysed")
          .put(Conditions.PATROL, "a piece captures or checks only while a friend guards it")
          .put(Conditions.MAXIMUMMER, "Black must play one of its longest moves")
          .buildOrThrow();

  @Mixin final VariantsOption option = new VariantsOption();

  static Iterable<String> builtInNames() {
    return Iterables.transform(DESCRIPTIONS.keySet(), VariantsCommand::nameOf);
  }

  private static String nameOf(RuleChange variant) {
    return Ascii.toLowerCase(variant.name()).replace(' ', '-');
  }

  @Override
  public int run(Terminal terminal) {
    Optional<VariantFile> file = option.read(terminal);
    DESCRIPTIONS.forEach((variant, words) -> print(terminal, nameOf(variant), true, words));
    for (String name : file.map(VariantFile::names).orElse(ImmutableList.of())) {
      try {
        print(terminal, name, true, "starts from " + start(file.orElseThrow().rules(name)));
      } catch (IllegalArgumentException e) {
        print(terminal, name, false, String.valueOf(e.getMessage()));
      }
    }
    return ANSWERED;
  }

  private static String start(RuleSet rules) {
    return Fen.format(rules, rules.initialPosition());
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
      terminal.println(
          PlainText.of(
              Strings.padEnd(name, 17, ' ')
                  + " "
                  + (isPlayable ? "" : "cannot be played: ")
                  + words));
    }
  }
}
