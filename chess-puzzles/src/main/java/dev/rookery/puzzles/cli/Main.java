package dev.rookery.puzzles.cli;

import com.google.common.collect.ImmutableList;
import dev.rookery.puzzles.cli.commands.AnalyseCommand;
import dev.rookery.puzzles.cli.commands.BookCommand;
import dev.rookery.puzzles.cli.commands.CapturedCommand;
import dev.rookery.puzzles.cli.commands.CheckCommand;
import dev.rookery.puzzles.cli.commands.DemoCommand;
import dev.rookery.puzzles.cli.commands.EndgameCommand;
import dev.rookery.puzzles.cli.commands.MovesCommand;
import dev.rookery.puzzles.cli.commands.PerftCommand;
import dev.rookery.puzzles.cli.commands.PgnCommand;
import dev.rookery.puzzles.cli.commands.RookCapturesCommand;
import dev.rookery.puzzles.cli.commands.ShowCommand;
import dev.rookery.puzzles.cli.commands.SolveCommand;
import dev.rookery.puzzles.cli.commands.Subcommand;
import dev.rookery.puzzles.cli.commands.VariantsCommand;
import dev.rookery.puzzles.cli.commands.VerifyCommand;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs a command, and turns whatever goes wrong into one message and an exit code. */
@Command(
    name = "chess",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    description = "Rookery: exact chess rules, for standard pieces and your own.",
    footer = {
      "%nExample:%n  chess check D6 H6%n",
      "Exit codes: 0 an answer, 1 found wanting, 2 bad input or usage."
    })
public final class Main {
  private static final int BAD_INPUT = 2;

  private static final ImmutableList<Class<?>> COMMANDS =
      ImmutableList.of(
          DemoCommand.class,
          CapturedCommand.class,
          RookCapturesCommand.class,
          CheckCommand.class,
          ShowCommand.class,
          MovesCommand.class,
          PerftCommand.class,
          VariantsCommand.class,
          VerifyCommand.class,
          PgnCommand.class,
          BookCommand.class,
          AnalyseCommand.class,
          SolveCommand.class,
          EndgameCommand.class);

  @Option(names = "--completion", description = "Print a completion script for bash and zsh.")
  boolean completion;

  private Main() {}

  /** Runs the command line and exits. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  static int run(Terminal terminal, String... args) {
    try {
      int status = execute(terminal, args);
      terminal.flush();
      return status;
    } catch (Terminal.ClosedPipeException e) {
      return Subcommand.ANSWERED;
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      terminal.warn(e.getMessage() + " (see '" + command + " --help')");
    } catch (IllegalArgumentException | UncheckedIOException e) {
      terminal.warn(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      terminal.warn("out of memory: allow Java more, as with JAVA_TOOL_OPTIONS=-Xmx1g");
    } catch (RuntimeException e) {
      terminal.warn("internal error: " + e);
    }
    return BAD_INPUT;
  }

  private static int execute(Terminal terminal, String... args) {
    CommandLine parser = parser(args);
    CommandLine.ParseResult parsed = parser.parseArgs(args);
    StringWriter help = new StringWriter();
    parser.setOut(new PrintWriter(help));
    if (CommandLine.printHelpIfRequested(parsed)) {
      terminal.print(help.toString());
      return Subcommand.ANSWERED;
    }
    if (parser.<Main>getCommand().completion) {
      terminal.print(
          AutoComplete.bash("chess", parser) + "complete -F _complete_chess -o default ./chess\n");
      return Subcommand.ANSWERED;
    }
    if (!parsed.hasSubcommand()) {
      throw new ParameterException(
          parser, "name a command: " + String.join(", ", parser.getSubcommands().keySet()));
    }
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
  }

  /**
   * Reading a command's annotations is most of the start-up time, so only the one named is read.
   */
  static CommandLine parser(String... args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                command ->
                    args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine parser = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(parser::addSubcommand);
    return parser
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Rookery " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
