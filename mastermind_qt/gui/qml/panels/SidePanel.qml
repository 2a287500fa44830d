pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// What is being played, the score, and the legend.
Card {
    id: root

    required property SideView view
    required property bool digits
    readonly property bool scored: view.scoring !== ""

    Item {
        anchors.fill: parent
        anchors.margins: Theme.px(14)

        Column {
            id: heading
            width: parent.width
            spacing: Theme.px(6)

            Paragraph {
                text: root.view.title
                size: root.scored ? 14 : 18
                strong: true
                color: Theme.text
            }

            Paragraph {
                text: root.view.about
                size: 12
            }

            Paragraph {
                topPadding: Theme.px(12)
                text: root.view.levelTitle
            }

            Buttons {
                width: parent.width
                visible: root.view.levelTitle !== ""
                buttonHeight: Theme.px(34)
                model: root.view.levels
            }
        }

        Scoreboard {
            y: heading.height + Theme.px(10)
            width: parent.width
            height: legend.y - y - Theme.px(10)
            visible: root.scored
            view: root.view
        }

        Legend {
            id: legend
            objectName: "legend"
            anchors.bottom: parent.bottom
            width: parent.width
            digits: root.digits
            names: root.view.markNames
            meanings: root.view.markMeanings
        }
    }
}
