package dev.rookery.puzzles.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Everything exported is a promise, so all of it is documented. */
class JavadocTest {
  private static final List<String> PACKAGES =
      List.of(
          "core",
          "notation",
          "notation/book",
          "notation/engine",
          "notation/pgn",
          "rules",
          "rules/laws",
          "rules/variants",
          "puzzles",
          "puzzles/endgame",
          "puzzles/solver");

  private final List<String> undocumented = new ArrayList<>();

  @Test
  @Tag("slow")
  void everythingExportedIsDocumented() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      List<File> sources = new ArrayList<>();
      for (String name : PACKAGES) {
        File folder =
            Page.ROOT
                .resolve(
                    "chess-" + name.replaceFirst("/.*", "") + "/src/main/java/dev/rookery/" + name)
                .toFile();
        sources.addAll(List.of(folder.listFiles(File::isFile)));
      }
      List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  new StringWriter(),
                  files,
                  null,
                  options,
                  null,
                  files.getJavaFileObjectsFromFiles(sources));
      task.analyze().forEach(element -> visit(element, task.getElements()));
    }

    assertEquals(List.of(), undocumented);
  }

  private void visit(Element element, Elements elements) {
    if (!element.getModifiers().contains(Modifier.PUBLIC)
        && !element.getModifiers().contains(Modifier.PROTECTED)) {
      return;
    }
    String name =
        (element instanceof TypeElement ? element : element.getEnclosingElement() + "#" + element)
            .toString();

    boolean isImplied =
        name.matches(".*#(values\\(\\)|valueOf\\(java.lang.String\\))")
            || name.matches(".*Square#[A-L]([1-9]|10)")
            || element.getEnclosingElement().getKind() == ElementKind.RECORD;
    if (elements.getDocComment(element) == null
        && element.getAnnotation(Override.class) == null
        && !isImplied) {
      undocumented.add(name);
    }

    if (element instanceof TypeElement) {
      element.getEnclosedElements().forEach(member -> visit(member, elements));
    }
  }
}
