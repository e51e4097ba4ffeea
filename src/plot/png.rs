//! A raster as an indexed PNG, for SVG to embed. The pixels are stored as they are. The `png` crate would add 20 KB to
//! every reader's download even without compression, and 35 KB with it.

use super::pen::Raster;

const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

pub fn encode(raster: &Raster) -> Vec<u8> {
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    let mut chunk = |kind: &[u8], content: &[u8]| {
        let body = [kind, content].concat();
        file.extend(
            [&(content.len() as u32).to_be_bytes()[..], &body, &CHECKSUM.checksum(&body).to_be_bytes()].concat(),
        );
    };
    let [width, height] = [raster.columns, raster.rows()].map(|count| (count as u32).to_be_bytes());
    chunk(b"IHDR", &[&width[..], &height, &[8, 3, 0, 0, 0]].concat());
    chunk(b"PLTE", &raster.palette.iter().flat_map(|colour| [colour.0, colour.1, colour.2]).collect::<Vec<_>>());

    // A zlib stream with one stored block for each row, and then an empty last block.
    let (mut stream, mut sum) = (vec![0x78, 0x01], adler2::Adler32::new());
    for row in raster.rows_from_the_top() {
        let (unfiltered, length) = ([&[0], row].concat(), row.len() as u16 + 1);
        sum.write_slice(&unfiltered);
        stream.extend([&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &unfiltered].concat());
    }
    chunk(b"IDAT", &[&stream[..], &[1, 0, 0, 0xff, 0xff], &sum.checksum().to_be_bytes()].concat());
    chunk(b"IEND", &[]);
    file
}
