#include "core/io/json.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace ashlar {
namespace {

using nlohmann::json;

/// A first pass for what the parser would let through: repeated keys, and nesting without end.
class Screen : public json::json_sax_t {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    lastKey_ = name;
    if (!keys_.back().insert(name).second) throw InputError("the key {} appears twice; keep one", quote(name));
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const json::exception& error) override {
    constexpr std::size_t kLongestMessage = 240;
    const std::string_view message = error.what();
    throw InputError(
        "not valid JSON{}: {}; look there for a stray or missing comma, quote or bracket, or a number that is not "
        "finite",
        lastKey_.empty() ? "" : " after the key " + quote(lastKey_),
        message.substr(message.find(']') + 2, kLongestMessage));
  }

 private:
  bool open() {
    if (keys_.size() == kDeepestJson) throw InputError("the JSON is nested more than {} deep", kDeepestJson);
    keys_.emplace_back();
    return true;
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
  std::string lastKey_;
};

/// Searching only when something is wrong spares every view from carrying its path.
std::string pathTo(const json& target, const json& root) {
  std::vector<std::pair<const json*, std::string>> waiting{{&root, ""}};
  while (waiting.back().first != &target) {
    const auto [parent, path] = std::move(waiting.back());
    waiting.pop_back();
    for (const auto& [key, child] : parent->items()) {
      if (&child != &target && !child.is_structured()) continue;
      const char* dot = path.empty() ? "" : ".";
      waiting.emplace_back(
          &child, parent->is_array() ? fmt::format("{}[{}]", path, key) : fmt::format("{}{}{}", path, dot, key));
      if (&child == &target) break;
    }
  }
  return waiting.back().second;
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw InputError("the file is empty; write {{}} for the defaults");
  }
  if (text.find('\0') != std::string_view::npos) throw InputError("this is not UTF-8 text; save it as UTF-8 JSON");
  constexpr bool kAllowComments = true;
  Screen screen;
  json::sax_parse(text, &screen, json::input_format_t::json, true, kAllowComments);
  root_ = std::make_shared<const json>(json::parse(text, nullptr, true, kAllowComments));
}

bool JsonView::isObject() const { return value_->is_object(); }
bool JsonView::isArray() const { return value_->is_array(); }
bool JsonView::isText() const { return value_->is_string(); }
bool JsonView::isNumber() const { return value_->is_number(); }
bool JsonView::isFlag() const { return value_->is_boolean(); }

bool JsonView::flag() const {
  require(isFlag(), "true or false");
  return value_->get<bool>();
}

double JsonView::number() const {
  require(isNumber(), "a number");
  return value_->get<double>();
}

double JsonView::number(double low, double high) const {
  const double value = number();
  if (value < low || value > high) require(false, fmt::format("a number from {} to {}", low, high));
  return value;
}

int JsonView::whole(int low, int high) const {
  const double value = number(low, high);
  require(value == std::floor(value), "a whole number");
  return static_cast<int>(value);
}

const std::string& JsonView::text() const {
  require(isText(), "text in quotes");
  return value_->get_ref<const std::string&>();
}

std::size_t JsonView::oneOf(std::span<const std::string_view> names) const {
  if (const auto index = findName(names, text())) return *index;
  fail(fmt::format("{} is not known; {}", quote(text()), suggest(text(), names)));
}

JsonView JsonView::operator[](std::string_view key) const {
  if (const auto member = find(key)) return *member;
  fail(fmt::format("the key \"{}\" is missing; add it", key));
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  require(isObject(), "an object in { }");
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  return JsonView(*member, *root_);
}

std::vector<std::pair<std::string_view, JsonView>> JsonView::members() const {
  require(isObject(), "an object in { }");
  std::vector<std::pair<std::string_view, JsonView>> members;
  members.reserve(value_->size());
  for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
    members.emplace_back(key, JsonView(value, *root_));
  }
  return members;
}

void JsonView::allowOnly(std::span<const std::string_view> keys) const {
  for (const auto& [key, value] : members()) {
    if (!findName(keys, key)) fail(fmt::format("{} is not a key here; {}", quote(key), suggest(key, keys)));
  }
}

std::vector<JsonView> JsonView::items(std::size_t most) const {
  require(isArray(), "a list in [ ]");
  if (value_->size() > most) fail(fmt::format("has {} entries; the limit is {}", value_->size(), most));
  std::vector<JsonView> items;
  items.reserve(value_->size());
  for (const json& item : *value_) items.emplace_back(item, *root_);
  return items;
}

std::vector<JsonView> JsonView::itemsOf(std::string_view key, std::size_t most) const {
  const auto list = find(key);
  return list ? list->items(most) : std::vector<JsonView>{};
}

void JsonView::requireFormat(std::string_view format, int version) const {
  if (const auto found = find("format"); found && found->text() != format) {
    found->fail(fmt::format("found {} where \"{}\" is needed", quote(found->text()), format));
  }
  constexpr int kLargestVersion = 1'000'000;
  if (const auto found = find("version"); found && found->whole(1, kLargestVersion) > version) {
    found->fail(fmt::format("this release reads up to version {}; update Ashlar to open the file", version));
  }
}

std::string JsonView::dump() const { return value_->dump(); }

void JsonView::fail(std::string_view problem) const {
  const std::string path = pathTo(*value_, *root_);
  throw InputError("{}{}{}", path, path.empty() ? "" : ": ", problem);
}

void JsonView::require(bool holds, std::string_view wanted) const {
  if (holds) return;
  std::string found =
      isText() ? quote(value_->get_ref<const std::string&>()) : fmt::format("an {}", value_->type_name());
  if (value_->is_primitive() && !isText()) found = dump();
  fail(fmt::format("found {} where {} is needed", found, wanted));
}

}  // namespace ashlar
