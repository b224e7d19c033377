#include "core/archetype/shorthand.h"

#include <fmt/ranges.h>

#include <sstream>

#include "core/io/settings_json.h"
#include "core/settings/values.h"

namespace ashlar {

using nlohmann::json;

std::string shorthandOf(const json& value) {
  const auto word = [](const json& plain) { return plain.is_string() ? plain.get<std::string>() : plain.dump(); };
  if (!value.is_structured()) return word(value);
  std::vector<std::string> parts;
  for (const auto& [key, item] : value.items())
    parts.push_back(value.is_object() ? key + " " + word(item) : word(item));
  return fmt::format("{}", fmt::join(parts, value.is_object() ? " " : ", "));
}

json fromShorthand(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream stream(spaced);
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  const auto valueOf = [](const std::string& word) { return json(toJson(valueFromText(word))); };
  if (words.size() == 1) return valueOf(words.front());
  const bool hasKeys = !words.empty() && words.size() % 2 == 0 && text.find(',') == std::string_view::npos &&
                       valueOf(words.front()).is_string();
  json value = hasKeys ? json::object() : json::array();
  for (std::size_t i = 0; i < words.size(); i += hasKeys ? 2 : 1) {
    (hasKeys ? value[words[i]] : value.emplace_back()) = valueOf(words[hasKeys ? i + 1 : i]);
  }
  return value;
}

}  // namespace ashlar
