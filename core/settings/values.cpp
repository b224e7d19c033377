#include "core/settings/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

#include "core/archetype/library.h"
#include "core/base/error.h"
#include "core/kit/lettering.h"
#include "core/settings/lot.h"

namespace ashlar {
namespace {

std::string_view trimmed(std::string_view text, std::string_view padding = " \t") {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(padding)));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

bool isLegal(const SettingRow& row, const SettingValue& value, const Settings& settings) {
  if (row.field.type == SettingType::Flag) return std::holds_alternative<bool>(value);
  if (row.isNumber()) {
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr || std::isnan(*number) || *number < row.legal.low || *number > row.legal.high) return false;
    return row.field.type == SettingType::Real || std::fmod(*number - row.legal.low, row.step) == 0;
  }
  const auto* name = std::get_if<std::string>(&value);
  if (name == nullptr) return false;
  if (row.field.type == SettingType::Text)
    return static_cast<double>(name->size()) <= row.legal.high && std::ranges::all_of(*name, canCarve);
  return findName(choicesOf(row, settings), *name).has_value();
}

}  // namespace

std::vector<std::string_view> choicesOf(const SettingRow& row, const Settings& settings) {
  if (row.field.type == SettingType::ArchetypeName) return archetypeNames(settings);
  return {row.field.names.begin(), row.field.names.end()};
}

std::string describeLegal(const SettingRow& row, const Settings& settings) {
  if (row.field.type == SettingType::Flag) return "true or false";
  if (row.field.type == SettingType::Text)
    return fmt::format("text of up to {} unaccented letters, digits, spaces and & - . , '", row.legal.high);
  if (!row.isNumber()) return fmt::format("one of {}", fmt::join(choicesOf(row, settings), ", "));
  return fmt::format("a {}number from {} to {}{}", row.field.type == SettingType::Whole ? "whole " : "", row.legal.low,
                     row.legal.high, row.step > 1 ? fmt::format(", in steps of {}", row.step) : "");
}

std::string toText(const SettingValue& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

SettingValue valueFromText(std::string_view text) {
  text = trimmed(text);
  if (text == "true" || text == "false") return text == "true";
  double number = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  if (error == std::errc{} && stop == end) return number;
  return std::string(trimmed(text, "\""));
}

void requireLegal(const SettingRow& row, const SettingValue& value, const Settings& settings) {
  if (isLegal(row, value, settings)) return;
  const auto* name = std::get_if<std::string>(&value);
  if (name != nullptr && !choicesOf(row, settings).empty()) {
    throw InputError("{} is not a choice; {}", quote(*name), suggest(*name, choicesOf(row, settings)));
  }
  throw InputError("{} is not allowed; use {}", name != nullptr ? "the text " + quote(*name) : toText(value),
                   describeLegal(row, settings));
}

void assign(Settings& settings, const SettingRow& row, const SettingValue& value) {
  withPlace(row.key, [&] { requireLegal(row, value, settings); });
  row.field.set(settings, value);
}

const SettingRow& rowAssignedBy(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError("{} has no value; write KEY=VALUE, such as floors=24", quote(assignment));
  }
  return settingRow(trimmed(assignment.substr(0, equals)));
}

void applyAssignment(Settings& settings, std::string_view assignment) {
  const SettingRow& row = rowAssignedBy(assignment);
  const std::string_view text = assignment.substr(assignment.find('=') + 1);
  // A name or an inscription may look like a number.
  const bool isWords = std::holds_alternative<std::string>(row.field.get(settings));
  assign(settings, row, isWords ? std::string(trimmed(trimmed(text), "\"")) : valueFromText(text));
}

std::string describe(const Adjustment& adjustment) {
  return fmt::format("Using {}, not {}: {}.", toText(adjustment.used), toText(adjustment.requested), adjustment.why);
}

std::vector<std::string> changedAssignments(const Settings& settings, const Settings& base) {
  std::vector<std::string> assignments;
  for (const SettingRow& row : settingRows()) {
    const SettingValue value = row.field.get(settings);
    if (value != row.field.get(base)) assignments.push_back(fmt::format("{}={}", row.key, toText(value)));
  }
  return assignments;
}

void validate(const Settings& settings) {
  withPlace("footprint", [&] { requireLegalFootprint(settings.footprint); });
  if (std::ranges::count(settings.partyWalls, Side::Front) > 0)
    throw InputError("partyWalls: the front is the street; use back, left or right");
  for (const SettingRow& row : settingRows()) {
    withPlace(row.key, [&] { requireLegal(row, row.field.get(settings), settings); });
  }
}

}  // namespace ashlar
