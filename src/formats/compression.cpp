#include "formats/compression.h"

#include "level/error.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace {

template<auto Create, auto Destroy, typename... Arguments>
auto owned(Arguments... arguments)
{
    auto *created = Create(arguments...);
    if (!created)
        throw std::bad_alloc();
    return std::unique_ptr<std::remove_pointer_t<decltype(created)>, decltype(Destroy)>(created, Destroy);
}

} // namespace

void decompress(QByteArrayView packed, Encoding method, std::span<char> plain)
{
    size_t size = 0;
    bool overflows = false;
    bool damaged = false;
    if (method == Encoding::Zstd) {
        size = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
        overflows = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
        damaged = ZSTD_isError(size);
    } else {
        const auto state = owned<libdeflate_alloc_decompressor, libdeflate_free_decompressor>();
        const auto inflate =
            packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        const auto result =
            inflate(state.get(), packed.data(), packed.size(), plain.data(), plain.size(), &size);
        overflows = result == LIBDEFLATE_INSUFFICIENT_SPACE;
        damaged = result != LIBDEFLATE_SUCCESS;
    }
    if (overflows)
        throw Error(Error::tr("the compressed data holds more than its stated size"));
    if (damaged)
        throw Error(Error::tr("the compressed data is damaged"));
    if (size != plain.size())
        throw Error(Error::tr("the compressed data holds less than its stated size"));
}

QByteArray decompressed(QByteArrayView packed, Encoding method, qint64 size)
{
    const qint64 bestRatio = method == Encoding::Zstd ? 32768 : 1032;
    if (size > packed.size() * bestRatio)
        throw Error(Error::tr("the compressed data holds less than its stated size"));
    QByteArray plain(size, Qt::Uninitialized);
    decompress(packed, method, {plain.data(), size_t(plain.size())});
    return plain;
}

QByteArray compress(QByteArrayView plain, Encoding method, int level)
{
    QByteArray packed;
    size_t size = 0;
    if (method == Encoding::Zstd) {
        packed.resize(qsizetype(ZSTD_compressBound(plain.size())));
        size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(),
                             level < 0 ? ZSTD_CLEVEL_DEFAULT : std::min(level, ZSTD_maxCLevel()));
        if (ZSTD_isError(size))
            throw std::bad_alloc(); // With room for the worst case, nothing else can fail.
    } else {
        constexpr int usual = 6;
        constexpr int best = 9;
        const auto state = owned<libdeflate_alloc_compressor, libdeflate_free_compressor>(
            level < 0 ? usual : std::min(level, best));
        packed.resize(qsizetype(libdeflate_gzip_compress_bound(state.get(), plain.size())));
        const auto deflate = method == Encoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
        size = deflate(state.get(), plain.data(), plain.size(), packed.data(), packed.size());
    }
    packed.truncate(qsizetype(size));
    return packed;
}
