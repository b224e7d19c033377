#include "core/mesh/tracer.h"

#include <glm/geometric.hpp>
#include <glm/mat4x3.hpp>
#include <rtcore.h>

#include <stdexcept>

namespace ashlar {
namespace {

// The one call that Embree 4 renamed. Debian 12 has version 3, and later releases have 4.
#if RTC_VERSION_MAJOR == 3
using Context = RTCIntersectContext;
void intersect(RTCScene scene, Context& context, RTCRayHit& query) {
  rtcInitIntersectContext(&context);
  rtcIntersect1(scene, &context, &query);
}
#else
using Context = RTCRayQueryContext;
void intersect(RTCScene scene, Context& context, RTCRayHit& query) {
  RTCIntersectArguments arguments;
  rtcInitIntersectArguments(&arguments);
  rtcInitRayQueryContext(&context);
  arguments.context = &context;
  rtcIntersect1(scene, &query, &arguments);
}
#endif

struct Query {
  Context context;
  const Hit* twinOf;
};

void keepOnlyTwins(const RTCFilterFunctionNArguments* arguments) {
  const Hit* known = reinterpret_cast<const Query*>(arguments->context)->twinOf;
  if (known == nullptr) return;
  constexpr float kSameWay = 0.999F;
  const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);
  const RTCRay ray = rtcGetRayFromRayN(arguments->ray, arguments->N, 0);
  const bool isKnown = hit.instID[0] == known->instance && hit.geomID == known->slot && hit.primID == known->triangle;
  const float facing =
      -glm::dot(glm::normalize(glm::vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z)), {ray.dir_x, ray.dir_y, ray.dir_z});
  if (isKnown || facing < kSameWay) *arguments->valid = 0;
}

std::shared_ptr<RTCSceneTy> newScene(RTCDevice device) {
  std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
  rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
  return scene;
}

void attach(RTCScene scene, RTCGeometry geometry, std::size_t id) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometryByID(scene, geometry, static_cast<unsigned>(id));
  rtcReleaseGeometry(geometry);
}

std::shared_ptr<RTCSceneTy> sceneOf(RTCDevice device, const Model& model, const Prototype& prototype) {
  std::shared_ptr<RTCSceneTy> scene = newScene(device);
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    const MeshRange& range = prototype.ranges[slot];
    const Mesh& mesh = model.meshOf(prototype, slot);
    if (range.indexCount == 0) continue;
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(), 0,
                               sizeof(Vertex), mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, range.indicesIn(mesh).data(), 0,
                               3 * sizeof(std::uint32_t), range.triangleCount());
    rtcSetGeometryIntersectFilterFunction(geometry, keepOnlyTwins);
    attach(scene.get(), geometry, ordinal(slot));
  }
  rtcCommitScene(scene.get());
  return scene;
}

}  // namespace

Tracer::Tracer(const Model& model) : model_(model) {
  const std::shared_ptr<RTCDeviceTy> device(rtcNewDevice(nullptr), rtcReleaseDevice);
  scene_ = newScene(device.get());
  for (const Prototype& prototype : model.prototypes) {
    const std::shared_ptr<RTCSceneTy> local = sceneOf(device.get(), model, prototype);
    std::size_t id = prototype.instances.first;
    for (const Instance& instance : prototype.instances.of(model.instances)) {
      const glm::mat4x3 worldFromLocal(Instance::turned(instance.turn(), {1, 0, 0}), {0, 1, 0},
                                       Instance::turned(instance.turn(), {0, 0, 1}), instance.origin);
      RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
      rtcSetGeometryInstancedScene(geometry, local.get());
      rtcSetGeometryTransform(geometry, 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, &worldFromLocal);
      attach(scene_.get(), geometry, id++);
    }
  }
  rtcCommitScene(scene_.get());
  if (rtcGetDeviceError(device.get()) != RTC_ERROR_NONE)
    throw std::runtime_error("the ray tracer could not take the mesh");
}

std::optional<Hit> Tracer::cast(const Ray& ray, float length, const Hit* twinOf) const {
  const auto [from, along] = ray;
  RTCRayHit query{{from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, length, ~0U, 0, 0}, {}};
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  Query context{{}, twinOf};
  intersect(scene_.get(), context.context, query);
  const RTCHit& hit = query.hit;
  if (hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
  const glm::vec3 normal =
      Instance::turned(model_.instances[hit.instID[0]].turn(), glm::normalize(glm::vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z)));
  return Hit{query.ray.tfar, normal, hit.instID[0], hit.geomID, hit.primID};
}

}  // namespace ashlar
