#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <ostream>
#include <span>

namespace ashlar {

/// Gathers a glTF's JSON, and promises of its bytes, which are streamed afterwards. A glTF library would want the whole
/// buffer in memory, and copying that takes longer than writing it.
class GltfBuilder {
 public:
  enum class Target : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };
  enum class Component : std::uint16_t { UnsignedByte = 5121, UnsignedInt = 5125, Float = 5126 };

  /// Appends to a top-level list, and returns the index.
  std::size_t add(const char* list, const nlohmann::json& item) { return addText(list, item.dump()); }
  std::size_t addText(const char* list, std::string_view item);
  void set(const char* key, const nlohmann::json& value) { others_[key] = value; }

  /// A view of the next bytes of the buffer, which a writer from `promise` must fill in the same order.
  std::size_t addView(std::size_t bytes, Target target, std::size_t stride = 0);
  void promise(std::function<void(std::ostream&)> write) { writers_.push_back(std::move(write)); }
  /// A view of a copy of these.
  template <class Items>
  std::size_t addData(const Items& items, Target target) {
    std::string bytes(reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes());
    const std::size_t view = addView(bytes.size(), target);
    bytes.resize(padded(bytes.size()));
    promise([bytes = std::move(bytes)](std::ostream& output) { output << bytes; });
    return view;
  }

  /// `more` is further members, each after a comma.
  std::size_t addAccessor(std::size_t view, std::size_t offset, std::size_t count, const char* type,
                          Component component, std::string_view more = "");

  /// Throws InputError past a GLB's 4 GiB.
  void write(std::ostream& output) const;

 private:
  struct List {
    std::string text;
    std::size_t count = 0;
  };

  static std::size_t padded(std::size_t bytes) { return (bytes + 3) / 4 * 4; }

  std::map<std::string_view, List> lists_;
  nlohmann::json others_;
  std::vector<std::function<void(std::ostream&)>> writers_;
  std::size_t bytes_ = 0;
};

/// The JSON chunk of a GLB. Throws InputError for any other file.
std::string jsonInGlb(std::istream& input);

}  // namespace ashlar
