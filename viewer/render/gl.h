#pragma once

#include <glad/gl.h>

#include <glm/glm.hpp>

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// OpenGL objects that free themselves. Each needs a current context for as long as it lives.
namespace ashlar::gl {

/// Loads the functions for the current context. Throws InputError if it is older than OpenGL 3.3.
void load(GLADloadfunc findFunction);

/// What to tell a user who has no OpenGL 3.3.
inline constexpr std::string_view kNoGlMend =
    "Ashlar needs OpenGL 3.3. Update the graphics driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1. "
    "The plan, check, export and sweep commands work without it";

template <PFNGLGENBUFFERSPROC& Create, PFNGLDELETEBUFFERSPROC& Destroy>
class Object {
 public:
  Object() { Create(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { Destroy(1, &name_); }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glad_glGenBuffers, glad_glDeleteBuffers>;
using VertexArray = Object<glad_glGenVertexArrays, glad_glDeleteVertexArrays>;
using Texture = Object<glad_glGenTextures, glad_glDeleteTextures>;
using Framebuffer = Object<glad_glGenFramebuffers, glad_glDeleteFramebuffers>;

template <class Items>
void upload(GLenum target, const Buffer& buffer, const Items& items) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_DYNAMIC_DRAW);
}

/// GL takes offsets into buffers as pointers.
const void* bufferOffset(std::size_t bytes);

enum class Rate : std::uint8_t { PerVertex, PerInstance };

struct Attribute {
  GLuint location;
  GLint components;
  GLenum type;  ///< GL_FLOAT, or GL_UNSIGNED_BYTE for values from 0 to 1
  std::size_t offset;
};

/// Points attributes of the bound vertex array at the bound buffer.
void describe(std::initializer_list<Attribute> attributes, std::size_t stride, Rate rate, std::size_t firstElement = 0);

/// A texture with linear filtering and clamped edges, left bound.
Texture makeTexture(glm::ivec2 size, GLenum internalFormat, GLenum format, const void* bytes = nullptr);

void sampleNearest(const Texture& texture);

/// Turns capabilities on for as long as it lives.
class Enabled {
 public:
  explicit Enabled(std::initializer_list<GLenum> capabilities) : capabilities_(capabilities) {
    for (const GLenum capability : capabilities_) glEnable(capability);
  }
  Enabled(const Enabled&) = delete;
  Enabled(Enabled&&) = delete;
  Enabled& operator=(const Enabled&) = delete;
  Enabled& operator=(Enabled&&) = delete;
  ~Enabled() {
    for (const GLenum capability : capabilities_) glDisable(capability);
  }

 private:
  std::vector<GLenum> capabilities_;
};

enum class Depth : std::uint8_t { None, Plain, Compared };

/// Somewhere to draw: colour textures, a depth texture, or both.
struct Target {
  Target(glm::ivec2 pixels, std::initializer_list<GLenum> colourFormats, Depth depthKind = Depth::None);
  void bind() const;
  /// Stretches to fill it, and leaves it bound.
  void blitTo(const Target& other, GLbitfield parts) const;

  glm::ivec2 size;
  Framebuffer framebuffer;
  std::vector<Texture> colours;
  Texture depth;
};

using Files = std::vector<std::string_view>;

class Program {
 public:
  /// Each stage is common.glsl, `defines`, and then its files from shaders/. It is compiled when first used.
  Program(Files vertexFiles, Files fragmentFiles, std::string defines = "")
      : vertexFiles_(std::move(vertexFiles)), fragmentFiles_(std::move(fragmentFiles)), defines_(std::move(defines)) {}

  Program(Program&& other) noexcept
      : vertexFiles_(std::move(other.vertexFiles_)),
        fragmentFiles_(std::move(other.fragmentFiles_)),
        defines_(std::move(other.defines_)),
        name_(std::exchange(other.name_, 0)) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  Program& operator=(Program&&) = delete;
  ~Program() { glDeleteProgram(name_); }

  void use() const;
  /// Leaves unit 0 active.
  void bind(const char* sampler, int unit, const Texture& texture, GLenum target = GL_TEXTURE_2D) const;
  void set(const char* uniform, int value) const { glUniform1i(find(uniform), value); }
  void set(const char* uniform, float value) const { glUniform1f(find(uniform), value); }
  void set(const char* uniform, glm::vec2 value) const { glUniform2f(find(uniform), value.x, value.y); }
  void set(const char* uniform, glm::vec3 value) const { glUniform3f(find(uniform), value.x, value.y, value.z); }
  void set(const char* uniform, glm::vec4 value) const {
    glUniform4f(find(uniform), value.x, value.y, value.z, value.w);
  }
  void set(const char* uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(find(uniform), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(find(uniform), 1, GL_FALSE, &value[0].x);
  }

 private:
  [[nodiscard]] GLint find(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

  Files vertexFiles_;
  Files fragmentFiles_;
  std::string defines_;
  mutable GLuint name_ = 0;
};

}  // namespace ashlar::gl
