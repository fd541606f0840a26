import {BufferTarget, CanvasSource, Mp4OutputFormat, Output, getFirstEncodableVideoCodec} from "mediabunny";

/** Thousands of small moving dots need far more than a film of the same size. */
const BITS_PER_SECOND = 10e6;

export interface Encoder {
  /** Adds what is on the canvas now. */
  addFrame(): Promise<void>;
  finish(): Promise<Blob>;
}

/** Writes an MP4 file, in H.264 where the browser has it, since the most programs play that. */
export async function startEncoder(canvas: OffscreenCanvas, frameRate: number): Promise<Encoder> {
  const {width, height} = canvas;
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], {width, height, bitrate: BITS_PER_SECOND});
  if (!codec) throw new Error("this browser cannot encode video; it needs WebCodecs, and a page served with HTTPS");
  const output = new Output({format: new Mp4OutputFormat({fastStart: "in-memory"}), target: new BufferTarget()});
  const source = new CanvasSource(canvas, {codec, bitrate: BITS_PER_SECOND});
  output.addVideoTrack(source, {frameRate});
  await output.start();
  let frames = 0;
  return {
    addFrame: () => source.add(frames++ / frameRate, 1 / frameRate),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer!], {type: "video/mp4"});
    }
  };
}
