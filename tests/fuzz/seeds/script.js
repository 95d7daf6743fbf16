// Tiles in one list, with types beyond 24.
export default {
  blockTypeData: {'31': 1},
  cards: [
    {type: 77, rolNum: 0x10, rowNum: +4, layerNum: 2, metaType: 2}, /* gold */
    {type: 77, rolNum: 8., layerNum: 1}, {type: 77, layerNum: 1},
    {layerNum: 3}, {rolNum: 8, layerNum: 3}, {rolNum: 16, layerNum: 3},
  ],
};
