package io.hivescout.listing;

/** What a file's extension says about its compression. */
public enum Codec {
  NONE,
  SPLITTABLE,
  UNSPLITTABLE
}
