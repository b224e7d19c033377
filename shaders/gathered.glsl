// Reads back what gather.frag recorded.
uniform sampler2D gatheredColour;
uniform sampler2D gatheredNormal;
uniform sampler2D gatheredLedge;
uniform sampler2D gatheredBump;
uniform sampler2D gatheredDepth;
uniform mat4 worldFromPixel;
uniform vec3 screenFromPixel;  // twice one over the picture's width and height, and a pixel's size one metre away
uniform vec2 tileCorner;
uniform vec2 jitter;
uniform Finish finish;
uniform float cloudCover;

struct Gathered {
  Site site;
  vec3 colour;
  vec3 bump;
  float roughness;
  float occupancy;
  float ghost;
  bool isBack;
  bool isBuilding;
};

vec2 screenAt(vec2 pixel) { return (pixel + tileCorner - jitter) * screenFromPixel.xy - 1.0; }

float pixelSizeAt(vec3 position) { return screenFromPixel.z * (eye.w == 0.0 ? 1.0 : distance(eye.xyz, position)); }

Gathered gatheredAt(vec2 pixel) {
  ivec2 texel = ivec2(pixel);
  float depth = texelFetch(gatheredDepth, texel, 0).r;
  vec4 world = worldFromPixel * vec4(pixel, depth, 1.0);
  vec4 colour = texelFetch(gatheredColour, texel, 0);
  vec4 normal = texelFetch(gatheredNormal, texel, 0) * 255.0;
  vec4 ledge = texelFetch(gatheredLedge, texel, 0);
  vec4 bump = texelFetch(gatheredBump, texel, 0);
  int kind = int(normal.a + 0.5);
  Site site = Site(world.xyz / world.w, normalize(normal.xyz - 127.0), kind & 7, colour.a, ledge.rgb, 0.0);
  // How far the position moves from one pixel to the next. Taken from the view, it does not jump at silhouettes.
  site.footprint = pixelSizeAt(site.position) / max(abs(dot(site.normal, towardEye(site.position))), 0.2);
  return Gathered(site, colour.rgb * colour.rgb, (bump.xyz * 255.0 - 127.0) / 127.0, bump.a, ledge.a, float((kind >> 3) & 1), kind >= 16, depth < 1.0);
}
