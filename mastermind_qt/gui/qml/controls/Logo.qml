pragma ComponentBehavior: Bound
import QtQuick

Row {
    id: root

    property list<int> symbols: [0, 2, 3, 4]
    property real size: 34

    spacing: Theme.px(6)

    Repeater {
        model: root.symbols

        Peg {
            required property int modelData

            width: Theme.px(root.size)
            symbol: modelData
        }
    }
}
