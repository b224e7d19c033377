#include "viewer/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "core/debug/layers.h"
#include "core/io/settings_json.h"
#include "core/settings/values.h"
#include "viewer/cli/commands.h"
#include "viewer/scene/camera.h"
#include "viewer/scene/view.h"

namespace ashlar {
namespace {

template <class Names>
std::string listed(std::string_view lead, const Names& names) {
  constexpr std::size_t kLineLength = 68;
  std::string text(lead);
  for (const std::string_view name : names) {
    const std::size_t used = text.size() - (text.rfind('\n') + 1);
    text += fmt::format("{}{},", used + name.size() > kLineLength ? "\n" : " ", name);
  }
  text.pop_back();
  return text;
}

void addInput(CLI::App& command, Options& options) {
  command.add_option("FILE", options.file, "Settings, a plan or an archetype (JSON), or a PNG or GLB from Ashlar")
      ->type_name("");
  command.add_option("--preset", options.preset, listed("Start from one of:", presetNames()))->type_name("NAME");
  command.add_option("--archetype", options.archetypeFiles, "Add your own archetype, and use it")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_option("--set", options.assignments, "Change a setting; may be repeated. `ashlar settings` lists them")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

/// For the commands that inspect.
void addExample(CLI::App& command, Options& options) {
  command.add_option("--example", options.example, "A building broken on purpose; `ashlar examples` lists them")
      ->type_name("NAME")
      ->excludes("FILE", "--preset", "--archetype", "--set");
}

void addMesh(CLI::App& command, Options& options) {
  command.add_flag("--mesh", options.mesh, "Also trace the mesh for leaks, back faces, z-fighting and loose pieces");
}

template <class Values>
CLI::Option* addList(CLI::App& command, const char* name, Values& values, const std::string& help, const char* form) {
  return command.add_option(name, values, help)->type_name(form)->delimiter(',')->allow_extra_args(false);
}

void addNumbers(CLI::App& command, const char* name, std::vector<float>& values, const char* help,
                std::string_view form) {
  constexpr float kLargest = 10'000;
  const auto count = static_cast<std::size_t>(std::ranges::count(form, ',')) + 1;
  const auto read = [=, &values](const std::string& text) {
    values.clear();
    const std::vector<std::string> parts = CLI::detail::split(text, ',');
    for (const std::string& part : parts) {
      const SettingValue value = valueFromText(part);
      const auto* number = std::get_if<double>(&value);
      if (number == nullptr || std::isnan(*number) || std::abs(*number) > kLargest) break;
      values.push_back(static_cast<float>(*number));
    }
    if (values.size() != count || parts.size() != count)
      throw InputError("{}: {} is not allowed; write {} as {} numbers", name, quote(text), form, count);
  };
  command.add_option(name)->description(help)->type_name(std::string(form))->each(read);
}

template <class Number>
void addBounded(CLI::App& command, const char* name, Number& value, const char* help, const char* form, double low,
                double high) {
  const auto read = [=, &value](const std::string& text) {
    const SettingValue typed = valueFromText(text);
    const auto* number = std::get_if<double>(&typed);
    if (number == nullptr || std::isnan(*number) || *number < low || *number > high)
      throw InputError("{}: {} is not allowed; use a number from {} to {}", name, quote(text), low, high);
    value = static_cast<float>(*number);
  };
  command.add_option(name)->description(help)->type_name(form)->each(read);
}

void addTextures(CLI::App& command, Options& options) {
  command.add_option("--textures", options.textures, "Your own, named as `ashlar textures` writes them")
      ->type_name("FOLDER");
}

void addLayers(CLI::App& command, Options& options) {
  addList(command, "--layers", options.layers,
          listed("What to draw, lit by default. Any of:", kNames<ViewLayer>) +
              listed(",\nor field:NAME with one of:", kNames<Field>),
          "A,B");
  addList(command, "--hide", options.hidden, "Ownership layers or material slots to leave out of those two layers",
          "A,B");
}

CLI::Option* addOutput(CLI::App& command, Options& options, const char* form, const char* help) {
  return command.add_option("-o,--output", options.output, help)->type_name(form);
}

void addLod(CLI::App& command, Options& options) {
  command.add_option("--lod", options.lod, "Level of detail, from 0 (full) to 3")
      ->type_name("N")
      ->check(CLI::Range(0, 3).description(""));
}

void describePlan(CLI::App& command, Options& options) {
  addInput(command, options);
  addExample(command, options);
  addOutput(command, options, "PLAN.json", "Where to write; standard output by default");
}

void describeDiagnostics(CLI::App& command, Options& options) {
  addInput(command, options);
  addExample(command, options);
  addLod(command, options);
  addMesh(command, options);
  addOutput(command, options, "OUT.json", "Where to write; standard output by default");
}

void describeNothing(CLI::App& /*command*/, Options& /*options*/) {}

void describeCheck(CLI::App& command, Options& options) {
  addInput(command, options);
  addExample(command, options);
  addMesh(command, options);
  addLod(command, options);
  command.add_flag("--json", options.json, "Print every finding and adjustment as JSON");
}

void describeExport(CLI::App& command, Options& options) {
  addInput(command, options);
  addOutput(command, options, "OUT.glb", "Where to write; .obj works too")->required();
  command.add_option("--layout", options.layout, "merged (the default), shared meshes, or GPU instanced")
      ->type_name("NAME");
  command.add_option("--engine", options.engine, "Add collision boxes, named for godot or unreal")->type_name("NAME");
  addTextures(command, options);
  addLod(command, options);
}

void describeShot(CLI::App& command, Options& options) {
  addInput(command, options);
  addOutput(command, options, "OUT.png", "Where to write")->required();
  addLayers(command, options);
  command
      .add_option("--view", options.view,
                  listed("The camera, iso by default. One saved in the viewer, or:", kNames<NamedView>))
      ->type_name("NAME");
  addNumbers(command, "--orbit", options.orbit, "Turn that camera: degrees right of the front, and above the horizon",
             "YAW,PITCH");
  addNumbers(command, "--look-at", options.lookAt, "Aim it at a point, from a distance in metres", "X,Y,Z,DISTANCE");
  addBounded(command, "--sun", options.sun, "The sun's azimuth, as the yaw of --orbit; by default it suits the view",
             "DEGREES", -360, 360);
  addBounded(command, "--time", options.hour, "From 5 to 19; the sun sets at 18, and rooms are then lit", "HOUR",
             kEarliestHour, kLatestHour);
  addBounded(command, "--clouds", options.clouds, "How much of the sky they cover, from 0 to 1", "SHARE", 0, 1);
  addTextures(command, options);
  command.add_option("--size", options.size, "In pixels; 1600x1200 by default")->type_name("WxH");
  command.add_option("--select", options.selected, "Mark and frame an id, or a finding by its number")->type_name("ID");
  command.add_option("--section", options.section, "Cut away the front, right or top beyond a coordinate")
      ->type_name("SIDE=METRES");
  addBounded(command, "--explode", options.explosion, "Part the levels and their pieces", "METRES", 0, 100);
  addExample(command, options);
  addMesh(command, options);
  command.add_flag("--no-grid", options.noGrid, "Leave out the ground's grid of bays");
  command.add_flag("--no-figure", options.noFigure, "Leave out the person who gives the scale");
  command.add_flag("--bare", options.bare, "Leave out legends, labels, marks and the caption");
  command.add_flag("--transparent", options.transparent, "Leave out the sky and the ground");
  addLod(command, options);
}

void describeReview(CLI::App& command, Options& options) {
  addInput(command, options);
  addExample(command, options);
  addOutput(command, options, "FOLDER", "Where to write index.html and its pictures")->required();
  command.add_option("--against", options.against, "Add a before and after, with this as the before")
      ->type_name("FILE");
  command.add_option("--size", options.size, "Of each picture; 640x720 by default")->type_name("WxH");
  addTextures(command, options);
}

void describeSweep(CLI::App& command, Options& options) {
  constexpr std::int64_t kMostBuildings = 1'000'000'000;
  addInput(command, options);
  command.add_option("--count", options.count, "How many buildings")
      ->type_name("N")
      ->required()
      ->check(CLI::Range(std::int64_t{1}, kMostBuildings).description(""));
  command.add_option("--seed", options.seed, "Which ones; 1 by default")->type_name("S");
  addList(command, "--vary", options.vary, "The settings to draw at random; by default all that --set does not pin",
          "KEY,...");
  command.add_option("--sheet", options.sheet, "Also draw the failures and the first buildings, 60 in all")
      ->type_name("OUT.png");
  command.add_flag("--legal", options.legal, "Draw from the whole legal ranges, and not only the sliders'");
  addMesh(command, options);
}

void describeSettings(CLI::App& command, Options& options) {
  addInput(command, options);
  command.add_flag("--json", options.json, "Print these settings as a settings file, and not the reference");
  addOutput(command, options, "OUT.json", "Write that file here");
}

void describeKit(CLI::App& command, Options& options) {
  addOutput(command, options, "OUT.png", "Draw them all on one sheet");
  command.add_option("--size", options.size, "In pixels; 2200x1760 by default")->type_name("WxH");
}

void describeTextures(CLI::App& command, Options& options) {
  addOutput(command, options, "FOLDER", "Where to write")->required();
}

void describeViewer(CLI::App& command, Options& options) {
  addInput(command, options);
  addLayers(command, options);
  addExample(command, options);
  command.add_option("--size", options.size, "Of the window")->type_name("WxH");
  addBounded(command, "--ui-scale", options.uiScale, "Size of text and controls; the monitor's by default", "FACTOR",
             0.5, 4);
  addTextures(command, options);
  command
      .add_option("--state-file", options.stateFile,
                  "Write the window's state here whenever it comes to rest, for scripts")
      ->type_name("FILE");
}

struct Command {
  const char* name;
  const char* help;
  void (*describe)(CLI::App&, Options&);
  ExitStatus (*run)(const Options&);
};

constexpr auto kCommands = std::to_array<Command>({
    {"plan", "Write the plan: tiers, edges, zones, placements and diagnostics", describePlan, runPlan},
    {"check", "List failed invariants, with their place and likely cause", describeCheck, runCheck},
    {"export", "Write the mesh for an engine, as GLB or OBJ", describeExport, runExport},
    {"shot", "Render a picture, with no window and no display", describeShot, runShot},
    {"review", "Write an HTML page of layers, plans, findings and budgets", describeReview, runReview},
    {"sweep", "Check many random buildings, and shrink each failure to a replay command", describeSweep,
     runSweepCommand},
    {"diagnostics", "Write every table of the viewer as JSON", describeDiagnostics, runDiagnostics},
    {"examples", "List the broken buildings that --example opens", describeNothing, runExamples},
    {"settings", "Describe every setting, or write a settings file", describeSettings, runSettings},
    {"kit", "List the modules, or draw them", describeKit, runKit},
    {"textures", "Paint the built-in textures", describeTextures, runTextures},
});

constexpr const char* kFooter =
    R"(With no command, Ashlar opens the viewer. `ashlar COMMAND --help` has each command's options.

Examples:
  ashlar --preset twins
  ashlar shot --set footprintStyle=u-shape --layers topology,edges --view iso-back -o u.png
  ashlar export u.png -o u.glb

Exit status: 0 sound; 1 an invariant failed; 2 bad input, or a failed read or write.)";

void rejectMistypedCommand(const Options& options) {
  const std::filesystem::path path = options.file;
  std::error_code ignored;
  if (path.empty() || path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, ignored)) return;
  const std::vector<std::string_view> names = namesIn(kCommands, &Command::name);
  throw InputError("{} is neither a command nor a file; {}", quote(options.file), suggest(options.file, names));
}

ExitStatus parseAndRun(int argc, const char* const* argv) {
  constexpr int kHelpColumn = 30;
  Options options;
  CLI::App app("Ashlar generates procedural buildings, and shows why they look as they do.", "ashlar");
  app.get_formatter()->column_width(kHelpColumn);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.set_version_flag("--version", "Ashlar " ASHLAR_VERSION);
  app.require_subcommand(0, 1);
  describeViewer(app, options);
  for (const Command& command : kCommands)
    command.describe(*app.add_subcommand(command.name, command.help)->group("Commands"), options);
  app.footer(kFooter);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return ExitStatus::Sound;
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty()) rejectMistypedCommand(options);
    throw InputError("{}; --help lists the options", error.what());
  }
  for (const Command& command : kCommands) {
    if (!app.got_subcommand(command.name)) continue;
    if (!app.parse_order().empty())
      throw InputError("{} comes before the command; write `ashlar {}` first", app.parse_order().front()->get_name(),
                       command.name);
    return command.run(options);
  }
  rejectMistypedCommand(options);
  return runViewer(options);
}

}  // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) noexcept {
  try {
    return parseAndRun(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "ashlar: " << error.what() << '\n';
    return ExitStatus::BadInput;
  }
}

}  // namespace ashlar
