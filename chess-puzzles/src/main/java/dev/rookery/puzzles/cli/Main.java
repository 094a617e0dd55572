package dev.rookery.puzzles.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs a command, and turns any failure into a one-line message and an exit code. */
@Command(
    name = "chess",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    description = "Rookery: exact chess rules, for standard pieces and your own.",
    footer = {
      "%nRun 'chess COMMAND --help' for a command's options and an example.%n",
      "Exit codes:%n  0  success, even if the answer is 'false' or 'no solution'",
      "  1  some games, lines or problems were bad, 'verify' failed, or time ran out",
      "  2  bad input or usage"
    })
public final class Main {
  private static final int BAD_INPUT = 2;

  private static final ImmutableMap<String, Class<?>> COMMANDS =
      byName(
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
      return Subcommand.OK;
    } catch (ParameterException e) {
      terminal.warn(
          e.getMessage()
              + " (see '"
              + e.getCommandLine().getCommandSpec().qualifiedName()
              + " --help')");
    } catch (IllegalArgumentException | IOException | UncheckedIOException e) {
      terminal.warn(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      terminal.warn("out of memory; give Java more, for example with JAVA_TOOL_OPTIONS=-Xmx1g");
    } catch (RuntimeException | LinkageError e) {
      terminal.warn("internal error: " + e);
    }
    return BAD_INPUT;
  }

  private static int execute(Terminal terminal, String... args) throws IOException {
    CommandLine parser = parser(args);
    CommandLine.ParseResult parsed = parser.parseArgs(args);
    StringWriter help = new StringWriter();
    parser.setOut(new PrintWriter(help));
    if (CommandLine.printHelpIfRequested(parsed)) {
      terminal.print(help.toString());
      return Subcommand.OK;
    }
    if (parser.<Main>getCommand().completion) {
      terminal.print(
          AutoComplete.bash("chess", parser) + "complete -F _complete_chess -o default ./chess\n");
      return Subcommand.OK;
    }
    checkArgument(parsed.hasSubcommand(), "expected a command; 'chess --help' lists them");
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
  }

  /** Returns a parser with only the named command, since reading annotations slows start-up. */
  static CommandLine parser(String... args) {
    CommandLine parser = new CommandLine(new Main());
    Class<?> named = args.length == 0 ? null : COMMANDS.get(args[0]);
    (named == null ? COMMANDS.values() : List.of(named)).forEach(parser::addSubcommand);
    return parser.setExpandAtFiles(false).setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF));
  }

  private static ImmutableMap<String, Class<?>> byName(Class<?>... commands) {
    return Maps.uniqueIndex(List.of(commands), type -> type.getAnnotation(Command.class).name());
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Rookery " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
