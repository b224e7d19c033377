#include "viewer/render/gl.h"

#include <bit>
#include <stdexcept>

#include "viewer/render/embedded.h"

namespace ashlar::gl {
namespace {

constexpr GLsizei kLongestLog = 4096;

void attach(GLuint program, GLenum stage, std::initializer_list<std::string_view> files, std::string_view defines) {
  std::string source = fmt::format("{}\n{}\n", fileBytes(shaderFiles(), "common.glsl"), defines);
  for (const std::string_view file : files) source += fmt::format("#line 1\n{}\n", fileBytes(shaderFiles(), file));
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, kLongestLog> log{};
  glGetShaderInfoLog(shader, kLongestLog, nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE)
    throw std::runtime_error(fmt::format("the driver rejected {}: {}", *std::rbegin(files), log.data()));
}

}  // namespace

void load(GLADloadfunc findFunction) {
  if (gladLoadGL(findFunction) == 0 || GLAD_GL_VERSION_3_3 == 0) throw InputError("{}", kNoGlMend);
}

const void* bufferOffset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

void describe(std::initializer_list<Attribute> attributes, std::size_t stride, Rate rate, std::size_t firstElement) {
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(attribute.location);
    glVertexAttribPointer(attribute.location, attribute.components, attribute.type,
                          attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
                          bufferOffset(attribute.offset + (firstElement * stride)));
    glVertexAttribDivisor(attribute.location, rate == Rate::PerInstance ? 1 : 0);
  }
}

Texture makeTexture(glm::ivec2 size, GLenum internalFormat, GLenum format, const void* bytes) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(internalFormat), size.x, size.y, 0, format, GL_UNSIGNED_BYTE,
               bytes);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  return texture;
}

Target::Target(glm::ivec2 pixels, GLenum colourFormat, bool withDepth) : size(pixels) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (std::max(size.x, size.y) > largest)
    throw InputError("this graphics driver draws at most {} pixels on a side", largest);
  bind();
  if (colourFormat == GL_NONE) {
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  } else {
    colour = makeTexture(size, colourFormat, GL_RGBA);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
  }
  if (withDepth) {
    depth = makeTexture(size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError("the graphics driver has no room for {} x {} pixels; choose a smaller size", size.x, size.y);
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glViewport(0, 0, size.x, size.y);
}

Program::Program(std::string_view vertexFile, std::initializer_list<std::string_view> fragmentFiles,
                 std::string_view defines)
    : name_(glCreateProgram()) {
  attach(name_, GL_VERTEX_SHADER, {vertexFile}, defines);
  attach(name_, GL_FRAGMENT_SHADER, fragmentFiles, defines);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, kLongestLog> log{};
  glGetProgramInfoLog(name_, kLongestLog, nullptr, log.data());
  throw std::runtime_error(fmt::format("the driver could not link {}: {}", vertexFile, log.data()));
}

}  // namespace ashlar::gl
