#include "core/io/document.h"

#include <fstream>

#include "core/archetype/library.h"
#include "core/check/check.h"
#include "core/grammar/generate.h"
#include "core/io/files.h"
#include "core/io/glb.h"
#include "core/io/peer_plan.h"
#include "core/io/plan_json.h"
#include "core/io/png.h"
#include "core/io/settings_json.h"

namespace ashlar {
namespace {

constexpr int kGlbStart = 'g';

std::string documentInPng(std::istream& input) {
  std::string text = notesInPng(input).document;
  if (text.empty())
    throw InputError("this picture carries no building; use one as Ashlar wrote it, since editors may drop that part");
  return text;
}

std::string jsonIn(std::istream& input) {
  if (input.peek() == kPngStart) return documentInPng(input);
  return input.peek() == kGlbStart ? documentInGlb(input) : readAll(input);
}

}  // namespace

Document readDocument(std::string_view text, Settings base) {
  const JsonDocument json(text);
  const JsonView root = json.root();
  if (isPeerPlan(root)) return readPeerPlan(root);
  constexpr auto kFormats = nameList(kSettingsFormat, kPlanFormat, kArchetypeFormat);
  const auto named = root.find("format");
  if (!named && (root.find("tiers") || root.find("inherits"))) {
    root.fail(fmt::format(R"(only settings may omit "format"; add "format": "{}" if this is Ashlar's)",
                          root.find("tiers") ? kPlanFormat : kArchetypeFormat));
  }
  const std::string_view format = kFormats[named ? named->oneOf(kFormats) : 0];
  if (format == kPlanFormat) return readPlan(root);
  if (format == kArchetypeFormat) {
    useArchetypeFile(base, root);
  } else {
    readSettings(root, base);
  }
  return base;
}

Document openDocument(const std::filesystem::path& path, Settings base) {
  return withPlace(path.string(), [&] {
    std::ifstream input = openInput(path);
    return readDocument(jsonIn(input), std::move(base));
  });
}

std::optional<std::string> formatOfFile(const std::filesystem::path& path) {
  return withPlace(path.string(), [&]() -> std::optional<std::string> {
    // A pipe has already been read.
    if (!std::filesystem::is_regular_file(path)) return std::nullopt;
    std::ifstream input = openInput(path);
    if (input.peek() == kPngStart || input.peek() == kGlbStart) return std::nullopt;
    const JsonDocument json(readAll(input));
    if (isPeerPlan(json.root())) return std::nullopt;
    const auto format = json.root().find("format");
    return format ? format->text() : std::string(kSettingsFormat);
  });
}

std::string documentText(const Document& document) {
  const auto* settings = std::get_if<Settings>(&document);
  return settings != nullptr ? settingsText(*settings) : planText(std::get<Plan>(document));
}

Plan checkedPlanOf(const Document& document) {
  if (const auto* settings = std::get_if<Settings>(&document)) return checkedPlan(*settings);
  Plan plan = std::get<Plan>(document);
  plan.findings = checkPlan(plan);
  return plan;
}

const Settings& settingsOf(const Document& document) {
  const auto* plan = std::get_if<Plan>(&document);
  return plan != nullptr ? plan->settings : std::get<Settings>(document);
}

}  // namespace ashlar
