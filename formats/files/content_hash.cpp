#include "formats/files/content_hash.h"

#include <zlib.h>

namespace earshot {

ContentHash hash_content(std::string_view bytes) {
    const auto* data = reinterpret_cast<const Bytef*>(bytes.data());
    return ContentHash{crc32_z(0, data, bytes.size())} << 32U | adler32_z(1, data, bytes.size());
}

}  // namespace earshot
